format: 1
title: Thick walls with low voltage
source: model-written
knowledge: cardiology
note: |
  73 year old male; carpal tunnel syndrome; exertional dyspnea, 10 months; leg edema; BP 102/68
  JVP raised; hepatomegaly; macroglossia; NT-proBNP 6200 pg/mL; ECG: low voltage; echo: LVH
  echo: EF 55%; echo: biatrial enlargement; echo: restrictive filling
expected:
  required: [restrictive_cardiomyopathy]
  acceptable: [hfpef, cardiac_amyloidosis]
