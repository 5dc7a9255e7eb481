format: 1
title: Ran out of furosemide
source: model-written
knowledge: cardiology
note: |
  76 year old male; known heart failure; old MI; known diabetes; on carvedilol; on lisinopril
  on atorvastatin; ran out of furosemide; dyspnea, 6 days; orthopnea; weight gain; no chest pain
  no fever; BP 136/82; HR 88; SpO2 93% on air; JVP raised; S3; bibasal crackles; leg edema 3+
  creatinine 1.3 mg/dL; troponin T 26 ng/L; BNP 1400 pg/mL; ECG: anterior Q waves
  CXR: pulmonary edema; echo: EF 28%
expected:
  required: [decompensated_heart_failure, missed_medication]
  acceptable: [dilated_cardiomyopathy, mitral_regurgitation, ischemic_cardiomyopathy]
