format: 1
title: A neglected murmur
source: model-written
knowledge: cardiology
note: |
  87 year old male; known hypertension; known CKD; on amlodipine; on atorvastatin
  exertional dyspnea, 4 months; orthopnea, 1 week; presyncope; BP 112/78; HR 88
  slow-rising pulse
  late-peaking ejection systolic murmur at right upper sternal border radiating to carotids
  soft S2; JVP raised; bibasal crackles; leg edema; NT-proBNP 7600 pg/mL; ECG: LVH
expected:
  required: [aortic_stenosis, heart_failure]
  acceptable: [hfpef, hypertensive_heart_disease]
