format: 1
title: A loud murmur in a well young man
source: model-written
knowledge: cardiology
note: |
  19 year old male; murmur since childhood; no dyspnea; BP 118/72; HR 68
  harsh holosystolic murmur 4/6 at left lower sternal border; thrill; lungs clear; ECG: normal
expected:
  required: [ventricular_septal_defect]
