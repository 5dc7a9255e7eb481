format: 1
title: A large heart shadow with clear lungs
source: model-written
knowledge: cardiology
note: |
  51 year old female; known lupus; exertional dyspnea, 4 weeks; BP 126/78; HR 88
  muffled heart sounds; no pulsus paradoxus; JVP normal; lungs clear; ECG: low voltage
  CXR: cardiomegaly; BNP 50 pg/mL
expected:
  required: [pericardial_effusion]
  acceptable: [pericarditis]
