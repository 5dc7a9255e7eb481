format: 1
title: Dried out by diarrhea and diuretics
source: model-written
knowledge: cardiology
note: |
  84 year old female; known heart failure; known hypertension; on furosemide; on spironolactone
  on ramipril; diarrhea, 5 days; vomiting; dizziness; no dyspnea; T 36.7 C; BP 76/48; HR 108
  dry mucous membranes; flat neck veins; cool extremities; lungs clear; no edema; BUN 88 mg/dL
  creatinine 3.1 mg/dL, baseline 1.1; lactate 3.4 mmol/L; WBC 9.0; BNP 110 pg/mL
expected:
  required: [hypovolemic_shock, renal_failure]
  acceptable: [hypovolemia, diuretic_complication, hfpef, hypertensive_heart_disease,
    gastroenteritis]
