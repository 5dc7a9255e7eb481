format: 1
title: A fixed split in a young adult
source: model-written
knowledge: cardiology
note: |
  34 year old female; exertional dyspnea, 1 year; fixed split S2; parasternal heave
  ejection systolic murmur 2/6 at left upper sternal border; lungs clear; ECG: incomplete RBBB
  ECG: right axis deviation; CXR: enlarged pulmonary arteries
expected:
  required: [atrial_septal_defect]
  acceptable: [pulmonary_hypertension]
