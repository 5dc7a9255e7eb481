format: 1
title: "Aortic valve endocarditis with regurgitation"
source: >-
  github:ncbi-nlp/MedCalc-Bench dataset/test_data.csv, row 43, note pmc-8136881-1. Licence: CC
  BY-SA 4.0. A real patient; the findings are restated, and the expected answer is the source's
  diagnosis, model-labelled.
knowledge: cardiology
note: |
  86 year old female; known atrial fibrillation; known aortic stenosis; known hypertension
  confusion and lethargy, 4 days; no fever; HR 139, irregular; BP 110/79; RR 16
  SpO2 96% on air; warm skin; no petechiae; systolic murmur at right upper sternal border
  bilateral pitting leg edema; WBC 25.2; Hb 11.0 g/dL; platelets 58
  troponin 0.164 ng/mL (raised); lactate 2.5 mmol/L; electrolytes and creatinine normal; pyuria
  ECG: atrial fibrillation, rapid; leg ultrasound: DVT; echo: RV strain; NT-proBNP 8215 pg/mL
expected:
  required: [endocarditis]
  acceptable: [aortic_regurgitation, aortic_stenosis, atrial_fibrillation, hypertension, heart_failure, sepsis, cardiogenic_shock, pulmonary_embolism]
