format: 1
title: Pulmonary arterial hypertension in scleroderma
source: model-written
knowledge: cardiology
note: |
  44 year old female; known scleroderma; exertional dyspnea, 1 year; exertional syncope
  no orthopnea; loud P2; parasternal heave; JVP raised; lungs clear
  ECG: right ventricular hypertrophy; CXR: enlarged pulmonary arteries
expected:
  required: [pulmonary_hypertension]
  acceptable: [cor_pulmonale, tricuspid_regurgitation, pulmonary_arterial_hypertension]
