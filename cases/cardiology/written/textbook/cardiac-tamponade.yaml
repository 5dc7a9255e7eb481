format: 1
title: Beck's triad in lung cancer
source: model-written
knowledge: cardiology
note: |
  62 year old male; known lung cancer; dyspnea, 4 days; BP 84/66; HR 124; JVP raised
  muffled heart sounds; pulsus paradoxus 22 mmHg; lungs clear; ECG: low voltage
  ECG: electrical alternans; CXR: cardiomegaly
expected:
  required: [cardiac_tamponade]
  acceptable: [pericardial_effusion, pericarditis, obstructive_shock]
