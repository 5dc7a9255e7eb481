format: 1
title: Effort pain with many risk factors
source: model-written
knowledge: cardiology
note: |
  63 year old male; known diabetes; known hyperlipidemia; smoker
  known peripheral arterial disease; exertional chest pain, 1 year; relieved by rest; BP 138/84
  HR 74; ECG: normal; stress test positive
expected:
  required: [coronary_artery_disease]
  acceptable: [stable_angina]
