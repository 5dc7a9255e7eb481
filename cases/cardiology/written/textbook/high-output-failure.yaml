format: 1
title: A large dialysis fistula
source: model-written
knowledge: cardiology
note: |
  58 year old male; arteriovenous fistula; exertional dyspnea, 3 months; BP 142/54; HR 104
  warm extremities; bounding pulse; JVP raised; leg edema; bibasal crackles; echo: EF 65%
  cardiac index 5.4 L/min/m2
expected:
  required: [high_output_failure]
  acceptable: [renal_failure, anemia]
