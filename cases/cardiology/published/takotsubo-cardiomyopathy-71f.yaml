format: 1
title: "Takotsubo cardiomyopathy"
source: >-
  github:ncbi-nlp/MedCalc-Bench dataset/test_data.csv, row 26, note pmc-8712236-1. Licence: CC
  BY-SA 4.0. A real patient; the findings are restated, and the expected answer is the source's
  diagnosis, model-labelled.
knowledge: cardiology
note: |
  71 year old female; known hypertension; known hyperlipidemia; known hypothyroidism
  on lisinopril; on metoprolol; on levothyroxine; on pravastatin
  severe emotional stress just before onset; acute substernal chest pain, no radiation
  no previous angina; T 36.7 C; BP 125/76; HR 78; RR 22; SpO2 100% on air; WBC 10.2
  Hb 13.2 g/dL; Na 139; K 3.9; BUN 15 mg/dL; creatinine 0.76 mg/dL; troponin 4.0 ng/mL (raised)
  ECG: lateral ST elevation; echo: EF 25-30%; echo: anterior and apical hypokinesis
expected:
  required: [takotsubo_cardiomyopathy]
  acceptable: [hypertension, hypothyroidism, coronary_artery_disease, mitral_regurgitation, tricuspid_regurgitation]
