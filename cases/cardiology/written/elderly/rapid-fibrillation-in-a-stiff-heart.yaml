format: 1
title: Rapid atrial fibrillation in a stiff heart
source: model-written
knowledge: cardiology
note: |
  83 year old female; known hypertension; known diabetes; known CKD; on amlodipine; on losartan
  on metformin; palpitations, 2 days; dyspnea, 2 days; orthopnea; no chest pain; no fever
  BP 148/88; HR 142, irregular; RR 24; SpO2 91% on air; JVP raised; bibasal crackles
  mild ankle edema; creatinine 1.5 mg/dL, baseline 1.4; troponin T 28 ng/L; NT-proBNP 4800 pg/mL
  ECG: atrial fibrillation, rapid; CXR: interstitial edema; echo: EF 60%; echo: LVH
expected:
  required: [heart_failure, rapid_atrial_fibrillation]
  acceptable: [hfpef, hypertensive_heart_disease, atrial_fibrillation]
