format: 1
title: A painless infarct in diabetes
source: model-written
knowledge: cardiology
note: |
  78 year old female; known diabetes; known hypertension; known hyperlipidemia; on insulin
  on aspirin; on lisinopril; sudden dyspnea, 5 hours; nausea; diaphoresis; no chest pain
  BP 152/90; HR 108; RR 28; SpO2 87% on air; bilateral crackles; S3; no edema
  troponin T 180 rising to 920 ng/L; BNP 760 pg/mL; ECG: lateral ST depression
  CXR: pulmonary edema
expected:
  required: [acute_myocardial_infarction, heart_failure]
  acceptable: [hypertensive_heart_disease, hfpef]
