format: 1
title: A new thrill after an anterior infarct
source: model-written
knowledge: cardiology
note: |
  74 year old female; myocardial infarction 5 days ago; sudden dyspnea; BP 84/56; HR 118
  JVP raised; new harsh holosystolic murmur at left lower sternal border; thrill
  bibasal crackles; ECG: anterior Q waves
expected:
  required: [ventricular_septal_rupture]
  acceptable: [acute_myocardial_infarction, ventricular_septal_defect, recent_myocardial_infarction]
