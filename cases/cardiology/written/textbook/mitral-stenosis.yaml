format: 1
title: Rheumatic mitral stenosis
source: model-written
knowledge: cardiology
note: |
  45 year old female; history of rheumatic fever; exertional dyspnea, 2 years; orthopnea
  hemoptysis; loud S1; opening snap; diastolic rumble at apex; ECG: left atrial enlargement
expected:
  required: [mitral_stenosis]
  acceptable: [pulmonary_hypertension]
