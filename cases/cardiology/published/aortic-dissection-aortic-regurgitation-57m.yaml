format: 1
title: "Type A dissection with acute aortic regurgitation"
source: >-
  github:ncbi-nlp/MedCalc-Bench dataset/test_data.csv, row 585, note pmc-3883470-1. Licence: CC
  BY-SA 4.0. A real patient; the findings are restated, and the expected answer is the source's
  diagnosis, model-labelled.
knowledge: cardiology
note: |
  57 year old male; known hypertension; known dyslipidemia; smoker
  family history of aortic dissection; sudden chest discomfort; sudden dyspnea; diaphoresis
  BP 114/60; no pulse deficit; HR 114; RR 20; needs oxygen to keep SpO2 above 90%
  large-volume pulse; no S3 or S4; soft systolic murmur at aortic area
  early diastolic murmur at aortic area; JVP 4 cm above sternal angle; bibasal crackles
  no Marfan features; ECG: LVH with strain; CXR: interstitial edema; troponin I 0.41 ng/mL
  BNP 487 pg/mL
expected:
  required: [aortic_dissection, aortic_regurgitation]
  acceptable: [heart_failure, hypertension]
