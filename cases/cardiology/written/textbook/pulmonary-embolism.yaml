format: 1
title: Sudden dyspnea after surgery
source: model-written
knowledge: cardiology
note: |
  59 year old female; recent surgery; sudden dyspnea, 4 hours; pleuritic chest pain; HR 116
  RR 26; BP 118/76; SpO2 89% on air; unilateral leg swelling; lungs clear; D-dimer 4200 ng/mL
  ECG: sinus tachycardia; CXR: normal
expected:
  required: [pulmonary_embolism]
  acceptable: [cor_pulmonale, pulmonary_hypertension, deep_vein_thrombosis]
