format: 1
title: White lungs after major trauma
source: model-written
knowledge: cardiology
note: |
  39 year old male; major trauma 2 days ago; blood transfusion; dyspnea, 12 hours; RR 38; HR 120
  BP 118/70; SpO2 82% on 15 L oxygen; diffuse crackles; JVP normal; no S3; BNP 45 pg/mL
  CXR: bilateral infiltrates; CXR: normal heart size; echo: EF 65%
expected:
  required: [ards]
