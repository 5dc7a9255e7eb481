format: 1
title: Two missed dialysis sessions
source: model-written
knowledge: cardiology
note: |
  71 year old female; known end-stage renal disease; known diabetes; known hypertension
  on amlodipine; on insulin; missed dialysis; dyspnea, 2 days; orthopnea; weight gain
  no chest pain; no fever; BP 178/92; HR 90; SpO2 89% on air; JVP raised; bilateral crackles
  leg edema; K 6.3; creatinine 9.4 mg/dL; CXR: pulmonary edema; echo: EF 55%
expected:
  required: [decompensated_heart_failure]
  acceptable: [hfpef, hypertensive_heart_disease, anemia, missed_medication]
