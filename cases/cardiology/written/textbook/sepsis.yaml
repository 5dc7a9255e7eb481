format: 1
title: Warm shock from the urinary tract
source: model-written
knowledge: cardiology
note: |
  77 year old female; dysuria; rigors, 1 day; confusion; T 39.4 C; BP 84/42; HR 122; RR 28
  warm extremities; JVP normal; lungs clear; WBC 22; lactate 4.4 mmol/L; pyuria
expected:
  required: [sepsis]
  acceptable: [renal_failure, hypovolemia, septic_shock, urinary_infection]
