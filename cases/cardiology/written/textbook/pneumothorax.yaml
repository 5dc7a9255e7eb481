format: 1
title: Spontaneous pneumothorax
source: model-written
knowledge: cardiology
note: |
  21 year old male; smoker; sudden pleuritic chest pain, 2 hours; sudden dyspnea; HR 106; RR 24
  BP 124/78; absent breath sounds on left; hyperresonance
expected:
  required: [pneumothorax]
