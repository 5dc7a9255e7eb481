format: 1
title: High pressure and nothing else
source: model-written
knowledge: cardiology
note: |
  54 year old male; obese; headache; BP 178/108; HR 74; lungs clear; no murmur; no edema
  creatinine 1.0 mg/dL; ECG: normal
expected:
  required: [hypertension]
