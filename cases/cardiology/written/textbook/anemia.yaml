format: 1
title: Iron deficiency from heavy periods
source: model-written
knowledge: cardiology
note: |
  43 year old female; menorrhagia; fatigue, 3 months; exertional dyspnea; palpitations; HR 102
  BP 118/60; pallor; soft systolic murmur at left upper sternal border; lungs clear; no edema
  Hb 6.8 g/dL
expected:
  required: [anemia]
  acceptable: [hemorrhage]
