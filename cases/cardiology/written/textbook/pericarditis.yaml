format: 1
title: Pain eased by sitting forward
source: model-written
knowledge: cardiology
note: |
  30 year old male; recent viral illness; pleuritic chest pain, 2 days
  relieved by leaning forward; T 37.9 C; HR 96; pericardial rub; ECG: diffuse ST elevation
  ECG: PR depression; troponin normal
expected:
  required: [pericarditis]
  acceptable: [pericardial_effusion]
