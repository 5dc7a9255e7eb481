format: 1
title: "Staphylococcal sepsis with purulent pericarditis"
source: >-
  github:ncbi-nlp/MedCalc-Bench dataset/test_data.csv, row 75, note pmc-3409401-1. Licence: CC
  BY-SA 4.0. A real patient; the findings are restated, and the expected answer is the source's
  diagnosis, model-labelled. Caveat: pericarditis label rests on the infected pericardial fluid
  the report describes.
knowledge: cardiology
note: |
  72 year old female; dyspnea; myalgia; acupuncture to knees 2 weeks ago; BP 80/40; HR 118
  RR 20; T 35.0 C; mottled rash; WBC 10.1, 88% neutrophils; CRP 36 mg/dL; BUN 71 mg/dL
  creatinine 4.5 mg/dL; troponin I 0.28 ng/mL (raised); CXR: cardiomegaly
  ECG: atrial fibrillation, rapid; echo: concentric LVH
  echo: localized pericardial effusion, no tamponade signs; echo: no vegetation
expected:
  required: [sepsis, pericarditis]
  acceptable: [pericardial_effusion, atrial_fibrillation, renal_failure]
