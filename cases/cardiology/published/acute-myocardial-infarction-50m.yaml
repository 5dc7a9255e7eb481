format: 1
title: "NSTEMI, right coronary thrombus"
source: >-
  github:ncbi-nlp/MedCalc-Bench dataset/test_data.csv, row 561, note pmc-4429202-1. Licence: CC
  BY-SA 4.0. A real patient; the findings are restated, and the expected answer is the source's
  diagnosis, model-labelled.
knowledge: cardiology
note: |
  50 year old male; retrosternal chest pain, 3 days, progressive; smoker, 3 pack-years
  no diabetes; no hypertension; no family history of heart disease; BP 131/83; HR 84
  lungs clear; heart exam normal; no hepatomegaly; Hb 14.6 g/dL; WBC 13.1; platelets 1026
  ECG: sinus rhythm; ECG: T inversion III, aVF; troponin I 0.15 rising to 2.83 ng/mL at 6 hours
  creatinine normal; electrolytes normal
expected:
  required: [acute_myocardial_infarction]
  acceptable: [coronary_artery_disease]
