format: 1
title: Septic shock with a weak heart
source: model-written
knowledge: cardiology
note: |
  80 year old male; known heart failure; old MI; known diabetes; on furosemide; on metoprolol
  on lisinopril; dysuria, 3 days; rigors; confusion; T 39.0 C; BP 78/40; HR 112; RR 26
  warm extremities; JVP normal; lungs clear; WBC 19.5; lactate 4.8 mmol/L
  creatinine 2.2 mg/dL, baseline 1.2; pyuria; CXR: cardiomegaly
expected:
  required: [sepsis, septic_shock]
  acceptable: [renal_failure, hypovolemia, dilated_cardiomyopathy, urinary_infection,
    ischemic_cardiomyopathy]
