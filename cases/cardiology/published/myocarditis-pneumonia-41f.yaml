format: 1
title: "COVID-19 pneumonia with myocarditis and atrial flutter"
source: >-
  github:ncbi-nlp/MedCalc-Bench dataset/test_data.csv, row 575, note pmc-8088400-1. Licence: CC
  BY-SA 4.0. A real patient; the findings are restated, and the expected answer is the source's
  diagnosis, model-labelled.
knowledge: cardiology
note: |
  41 year old female; known hypertension; known diabetes; old NSTEMI with normal coronaries
  sharp chest pain, 2 days; dry cough, 2 days; dyspnea, 2 days; BP 122/91; HR 180, irregular
  T 36.4 C; RR 24; SpO2 98% on 5 L oxygen; JVP normal; bilateral crackles
  SARS-CoV-2 PCR positive; blood cultures negative
  CXR: patchy bilateral peripheral infiltrates; CT: no pulmonary embolus
  ECG: atrial flutter, rapid; echo: EF 35-40%, was 50-55% a year ago; echo: LVH
expected:
  required: [myocarditis, pneumonia]
  acceptable: [hypertension, old_myocardial_infarction, atrial_fibrillation]
