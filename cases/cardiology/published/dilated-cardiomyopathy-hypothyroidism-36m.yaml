format: 1
title: "Dilated cardiomyopathy from hypothyroidism"
source: >-
  github:ncbi-nlp/MedCalc-Bench dataset/test_data.csv, row 522, note pmc-3992346-1. Licence: CC
  BY-SA 4.0. A real patient; the findings are restated, and the expected answer is the source's
  diagnosis, model-labelled. Caveat: echo and thyroid tests withheld.
knowledge: cardiology
note: |
  36 year old male; dyspnea, NYHA III-IV; fatigue; limb weakness, 1 year; weight gain, 1 year
  leg edema, 1 year, worse for 2 months; BP 130/90; HR 90, regular; RR 20; SpO2 96% on air
  pale dry skin; systolic murmur at apex; bibasal crackles; reduced breath sounds at bases
  non-pitting ankle edema; CXR: cardiomegaly; CXR: perihilar congestion
  CXR: bilateral pleural effusions; ECG: sinus rhythm; ECG: low voltage
  ECG: intraventricular conduction delay; ECG: nonspecific ST-T changes; NT-proBNP 5026 pg/mL
  cardiac enzymes normal; BUN 15 mg/dL; creatinine 1.2 mg/dL; AST 402 U/L; ALT 340 U/L
  Hb 10.8 g/dL; WBC 9.3; Na 120; K 4.3; CK 2738 U/L
expected:
  required: [dilated_cardiomyopathy, hypothyroidism]
  acceptable: [heart_failure, mitral_regurgitation, anemia]
