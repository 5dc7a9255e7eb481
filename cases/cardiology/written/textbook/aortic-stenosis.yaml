format: 1
title: Angina, syncope and dyspnea
source: model-written
knowledge: cardiology
note: |
  78 year old male; exertional syncope; exertional chest pain, 6 months; exertional dyspnea
  BP 116/84; HR 72; slow-rising pulse
  harsh ejection systolic murmur 4/6 at right upper sternal border radiating to carotids
  soft S2; ECG: LVH
expected:
  required: [aortic_stenosis]
  acceptable: [stable_angina]
