format: 1
title: Shock after hip surgery
source: model-written
knowledge: cardiology
note: |
  82 year old female; known hypertension; known COPD; on tiotropium; on amlodipine
  recent surgery; sudden dyspnea, 2 hours; syncope; no fever; BP 76/50; HR 126; RR 30
  SpO2 84% on air; JVP raised; cool extremities; lungs clear; lactate 4.0 mmol/L; PaCO2 30 mmHg
  ECG: RBBB; CXR: no infiltrate; echo: RV dilated; echo: EF 65%
expected:
  required: [pulmonary_embolism, obstructive_shock]
  acceptable: [cor_pulmonale, pulmonary_hypertension, deep_vein_thrombosis, tricuspid_regurgitation]
