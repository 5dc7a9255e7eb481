format: 1
title: Angina brought on by anemia
source: model-written
knowledge: cardiology
note: |
  84 year old male; known coronary disease; known CKD; on aspirin; on clopidogrel; on metoprolol
  exertional chest pain, 3 weeks; fatigue; exertional dyspnea; melena; BP 122/60; HR 88; pallor
  JVP normal; lungs clear; Hb 7.4 g/dL; troponin T 20 ng/L; ECG: nonspecific ST-T changes
expected:
  required: [anemia, hemorrhage]
  acceptable: [stable_angina, unstable_angina]
