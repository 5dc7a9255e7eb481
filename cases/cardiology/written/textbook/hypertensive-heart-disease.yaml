format: 1
title: Twenty years of poor control
source: model-written
knowledge: cardiology
note: |
  63 year old male; known hypertension; exertional dyspnea, 6 months; BP 184/106; HR 76
  sustained apex; S4; no murmur; ECG: LVH with strain; echo: concentric LVH; echo: EF 58%
expected:
  required: [hypertensive_heart_disease]
  acceptable: [hfpef]
