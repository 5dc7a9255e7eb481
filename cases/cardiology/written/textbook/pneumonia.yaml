format: 1
title: Lobar pneumonia
source: model-written
knowledge: cardiology
note: |
  57 year old female; fever, 3 days; productive cough; pleuritic chest pain; T 39.1 C; HR 104
  RR 24; BP 126/76; SpO2 92%; crackles at right base; bronchial breathing; WBC 16.4
  CXR: right lower lobe consolidation
expected:
  required: [pneumonia]
  acceptable: [sepsis]
