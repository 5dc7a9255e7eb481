format: 1
title: "Thyrotoxic subacute thyroiditis with pneumonia and sepsis"
source: >-
  github:ncbi-nlp/MedCalc-Bench dataset/test_data.csv, row 803, note pmc-7392358-1. Licence: CC
  BY-SA 4.0. A real patient; the findings are restated, and the expected answer is the source's
  diagnosis, model-labelled.
knowledge: cardiology
note: |
  31 year old female; known hypertension; past intravenous drug use; smoker, 15 pack-years
  dyspnea; palpitations; neck pain; pleuritic chest pain; fatigue; weight loss 4.5 kg
  profuse sweating; nausea; abdominal pain; recent flu-like illness; no heat intolerance
  no tremor; T 37.3 C; HR 138; RR 22; no murmur; tender diffuse goiter; dry mucosae
  lungs clear; WBC 9.3; Hb 13.8 g/dL; Na 126; K 3.2; BUN 14 mg/dL; creatinine 0.8 mg/dL
  albumin 1.6 g/dL; troponin normal; ESR 91; procalcitonin 4.9 ng/mL
  ECG: sinus tachycardia, no ST-T change; CXR: right lower lobe infiltrate; CXR: no effusion
  blood cultures positive
expected:
  required: [hyperthyroidism, pneumonia, sepsis]
  acceptable: [hypertension]
