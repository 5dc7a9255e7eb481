format: 1
title: Swollen ankles with a quiet heart
source: model-written
knowledge: cardiology
note: |
  77 year old female; known hypertension; obese; on amlodipine; on atorvastatin
  leg edema, 2 months; no dyspnea; no orthopnea; BP 134/78; HR 72; SpO2 97% on air; JVP normal
  lungs clear; varicose veins; BNP 38 pg/mL; creatinine 0.9 mg/dL; albumin 4.1 g/dL
expected:
  required: [venous_insufficiency]
