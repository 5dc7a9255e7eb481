format: 1
title: "Prosthetic mitral endocarditis with septic shock"
source: >-
  github:ncbi-nlp/MedCalc-Bench dataset/test_data.csv, row 767, note pmc-2726561-1. Licence: CC
  BY-SA 4.0. A real patient; the findings are restated, and the expected answer is the source's
  diagnosis, model-labelled. Caveat: the current endocarditis had been found 14 days earlier; that
  statement is withheld.
knowledge: cardiology
note: |
  49 year old male; intravenous drug use
  aortic and mitral valve replacement a year ago for endocarditis; known CKD stage 3
  central line in place; on intravenous antibiotics; chills; watery diarrhea, 1 day; no dyspnea
  no chest pain; T 37.9 C; BP 85/50; systolic murmur 3/6 at aortic area
  diastolic murmur 2/6 at apex; WBC 19.2, 93% neutrophils; Hb 9.6 g/dL; BUN 26 mg/dL
  creatinine 2.2 mg/dL; HCO3 16; Na 136; troponin 2.2 ng/mL (raised); blood cultures positive
expected:
  required: [endocarditis, sepsis]
  acceptable: [renal_failure, heart_failure]
