format: 1
title: A silent infarct in diabetes
source: model-written
knowledge: cardiology
note: |
  67 year old male; known diabetes; smoker; exertional dyspnea, 6 months; no chest pain
  BP 132/78; HR 76; ECG: inferior Q waves; troponin normal
  echo: regional wall motion abnormality; echo: EF 45%
expected:
  required: [old_myocardial_infarction]
  acceptable: [dilated_cardiomyopathy, ischemic_cardiomyopathy]
