format: 1
title: "Mitral stenosis with secundum ASD (Lutembacher)"
source: >-
  github:ncbi-nlp/MedCalc-Bench dataset/test_data.csv, row 408, note pmc-3354470-1. Licence: CC
  BY-SA 4.0. A real patient; the findings are restated, and the expected answer is the source's
  diagnosis, model-labelled.
knowledge: cardiology
note: |
  22 year old female; pregnant, 35 weeks, in labor; exertional dyspnea, 2 days; orthopnea
  no chest pain; no cough; no palpitations; no history of rheumatic fever; no fever
  HR 86, regular; BP 110/70; RR 20; pallor; bilateral pedal edema; loud S1; wide fixed split S2
  opening snap; mid-diastolic murmur at apex; short systolic murmur at pulmonic area
  no parasternal heave; bibasal fine crackles; no hepatomegaly; Hb 11.5 g/dL; WBC 12.1
  creatinine 0.8 mg/dL; Na 135; K 5.1; urinalysis normal; ECG: sinus rhythm
  ECG: incomplete RBBB; ECG: left atrial enlargement
expected:
  required: [mitral_stenosis, atrial_septal_defect]
  acceptable: [mitral_regurgitation, pulmonary_hypertension, heart_failure]
