format: 1
title: A salty holiday
source: model-written
knowledge: cardiology
note: |
  73 year old male; known heart failure; known hypertension; known diabetes; obese
  on furosemide; on empagliflozin; on sacubitril-valsartan; on metoprolol; high salt intake
  weight gain, 1 week; leg edema; orthopnea; no chest pain; no fever; BP 146/84; HR 80
  JVP raised; bibasal crackles; troponin T 18 ng/L; creatinine 1.2 mg/dL; BNP 720 pg/mL
  ECG: sinus rhythm
expected:
  required: [decompensated_heart_failure, dietary_salt_excess]
  acceptable: [dilated_cardiomyopathy, hfpef, hypertensive_heart_disease, ischemic_cardiomyopathy]
