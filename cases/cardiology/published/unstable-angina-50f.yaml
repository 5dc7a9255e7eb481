format: 1
title: "Crescendo angina, left main ostial stenosis"
source: >-
  github:ncbi-nlp/MedCalc-Bench dataset/test_data.csv, row 517, note pmc-4534995-1. Licence: CC
  BY-SA 4.0. A real patient; the findings are restated, and the expected answer is the source's
  diagnosis, model-labelled.
knowledge: cardiology
note: |
  50 year old female; exertional angina, 7 years, eased by nitroglycerin
  angina now more frequent and on minimal effort; pain radiates to both shoulders and arms
  no hypertension; nonsmoker; T 36.9 C; RR 16; BP 130/90; JVP normal; lungs clear
  regular rhythm; no murmur; no rub; no edema; urinalysis normal; hematocrit 37%; WBC 9.9
  CK normal; cholesterol 250 mg/dL; ECG: normal at rest
  ECG: lateral ST depression and T inversion during pain; CXR: normal
expected:
  required: [unstable_angina]
  acceptable: [coronary_artery_disease]
