format: 1
title: Cold and wet in end-stage cardiomyopathy
source: model-written
knowledge: cardiology
note: |
  72 year old male; known dilated cardiomyopathy; known CKD; ICD; on furosemide
  on sacubitril-valsartan; on carvedilol; on spironolactone; fatigue, 1 week; dyspnea; confusion
  oliguria; no fever; BP 78/62; HR 104; cold extremities; JVP raised; S3; bibasal crackles
  leg edema; Na 128; creatinine 2.9 mg/dL, baseline 1.6; lactate 4.2 mmol/L; ALT 480 U/L
  BNP 3200 pg/mL; WBC 8.1; echo: EF 15%
expected:
  required: [cardiogenic_shock]
  acceptable: [renal_failure, mitral_regurgitation, tricuspid_regurgitation, pulmonary_hypertension]
