format: 1
title: The lungs this time, not the heart
source: model-written
knowledge: cardiology
note: |
  75 year old male; known COPD; known heart failure; known hypertension; ex-smoker
  on tiotropium; on furosemide; on bisoprolol; dyspnea, 3 days; productive cough
  purulent sputum; no orthopnea; no weight gain; T 37.3 C; BP 142/80; HR 98; RR 26
  SpO2 86% on air; diffuse wheeze; prolonged expiration; JVP normal; no edema; PaCO2 56 mmHg
  BNP 90 pg/mL; CXR: hyperinflation; CXR: no infiltrate
expected:
  required: [copd_exacerbation]
  acceptable: [hfpef, hypertensive_heart_disease]
