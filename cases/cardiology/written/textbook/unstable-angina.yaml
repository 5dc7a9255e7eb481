format: 1
title: Crescendo angina
source: model-written
knowledge: cardiology
note: |
  66 year old male; known coronary disease; on aspirin; on atorvastatin
  crescendo angina, 1 week; chest pain at rest; relieved by nitroglycerin; BP 144/86; HR 82
  lungs clear; ECG: ST depression; serial troponins normal
expected:
  required: [unstable_angina]
  acceptable: [stable_angina]
