format: 1
title: Pneumonia on a failing heart
source: model-written
knowledge: cardiology
note: |
  85 year old female; known heart failure; known atrial fibrillation; known hypertension
  on furosemide; on apixaban; on metoprolol; productive cough, 4 days; dyspnea, 3 days
  orthopnea; T 38.6 C; BP 128/70; HR 104, irregular; RR 26; SpO2 88% on air; JVP raised
  bilateral crackles; leg edema; WBC 15.2; CRP 140 mg/L; BNP 1100 pg/mL
  CXR: right lower lobe consolidation; CXR: pulmonary congestion
expected:
  required: [decompensated_heart_failure, pneumonia]
  acceptable: [sepsis, hfpef, hypertensive_heart_disease, rapid_atrial_fibrillation]
