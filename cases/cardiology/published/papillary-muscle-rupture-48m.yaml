format: 1
title: "Spontaneous papillary muscle rupture without MI"
source: >-
  https://amjcaserep.com/abstract/full/idArt/943504. Licence: none stated; facts only, restated. A
  real patient; the findings are restated, and the expected answer is the source's diagnosis,
  model-labelled.
knowledge: cardiology
note: |
  48 year old male; known diabetes; sudden dyspnea, 1 day; no chest trauma; no fever
  no anginal pain; BP stable; mild tachycardia; SpO2 70% on non-rebreather mask; tachypnea
  altered mental state; no leg edema; bilateral crackles; CXR: pulmonary edema
  ECG: no ST elevation; ECG: no RV strain
expected:
  required: [papillary_muscle_rupture]
  acceptable: [mitral_regurgitation, heart_failure]
