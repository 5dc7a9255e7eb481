format: 1
title: Cold and wet after an infarct
source: model-written
knowledge: cardiology
note: |
  69 year old male; chest pain, 10 hours; confusion; oliguria; BP 74/52; HR 118
  cold clammy skin; JVP raised; S3; bilateral crackles; no murmur; lactate 5.2 mmol/L
  ECG: anterior ST elevation; CXR: pulmonary edema; echo: EF 20%
expected:
  required: [cardiogenic_shock, acute_myocardial_infarction]
  acceptable: [renal_failure]
