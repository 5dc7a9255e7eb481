format: 1
title: Predictable pain on hills
source: model-written
knowledge: cardiology
note: |
  60 year old male; known hyperlipidemia; exertional chest pain, 1 year; relieved by rest
  no rest pain; BP 136/82; HR 70; no murmur; lungs clear; ECG: normal
expected:
  required: [stable_angina]
