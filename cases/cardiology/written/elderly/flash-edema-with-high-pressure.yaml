format: 1
title: Flash edema at 226/118
source: model-written
knowledge: cardiology
note: |
  74 year old female; known hypertension; known CKD; known diabetes; on amlodipine
  on hydrochlorothiazide; sudden dyspnea, 2 hours; orthopnea; no chest pain; BP 226/118; HR 112
  RR 34; SpO2 82% on air; diffuse crackles; S4; no leg edema; creatinine 1.7 mg/dL
  troponin T 34 ng/L; ECG: LVH with strain; CXR: pulmonary edema; echo: EF 55%
expected:
  required: [heart_failure, hypertensive_emergency]
  acceptable: [hfpef, hypertensive_heart_disease]
