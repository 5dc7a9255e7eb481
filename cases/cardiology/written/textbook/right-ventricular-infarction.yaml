format: 1
title: Hypotension with clear lungs
source: model-written
knowledge: cardiology
note: |
  65 year old male; chest pain, 3 hours; diaphoresis; BP 80/54; HR 56; JVP raised; Kussmaul sign
  lungs clear; ECG: inferior ST elevation; ECG: ST elevation V4R
expected:
  required: [right_ventricular_infarction, acute_myocardial_infarction]
  acceptable: [heart_block]
