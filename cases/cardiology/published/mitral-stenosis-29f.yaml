format: 1
title: "Mitral stenosis with systemic emboli"
source: >-
  http://casereports.bmj.com/content/2017/bcr-2017-220120.full. Licence: none stated; facts only,
  restated. A real patient; the findings are restated, and the expected answer is the source's
  diagnosis, model-labelled.
knowledge: cardiology
note: |
  29 year old female; no past illness; transient ischemic attack, days ago
  renal artery embolus, just removed; acute hemoptysis; acute dyspnea; hypoxemia; loud S1
  opening snap; diastolic rumble at apex with presystolic accentuation
  chest imaging: pulmonary venous hypertension
expected:
  required: [mitral_stenosis]
  acceptable: [pulmonary_hypertension]
