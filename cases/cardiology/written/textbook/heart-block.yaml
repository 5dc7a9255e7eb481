format: 1
title: Stokes-Adams attacks
source: model-written
knowledge: cardiology
note: |
  81 year old male; syncope, 1 week; fatigue; dizziness; HR 32, regular; BP 158/60
  cannon A waves; lungs clear; ECG: complete heart block
expected:
  required: [heart_block]
