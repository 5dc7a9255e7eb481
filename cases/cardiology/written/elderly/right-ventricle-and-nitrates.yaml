format: 1
title: Shock with clear lungs
source: model-written
knowledge: cardiology
note: |
  80 year old female; known diabetes; known hypertension; on metformin; on losartan
  chest pain, 4 hours; vomiting; confusion; BP 72/48; HR 46; cold clammy skin; JVP raised
  lungs clear; no murmur; lactate 3.8 mmol/L; troponin T 640 ng/L; ECG: inferior ST elevation
  ECG: complete heart block
expected:
  required: [acute_myocardial_infarction, right_ventricular_infarction, cardiogenic_shock, heart_block]
  acceptable: [renal_failure]
