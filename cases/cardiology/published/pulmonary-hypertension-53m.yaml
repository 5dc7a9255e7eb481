format: 1
title: "Group 1 pulmonary arterial hypertension with cardiac ascites"
source: >-
  github:ncbi-nlp/MedCalc-Bench dataset/test_data.csv, row 264, note pmc-7752799-1. Licence: CC
  BY-SA 4.0. A real patient; the findings are restated, and the expected answer is the source's
  diagnosis, model-labelled.
knowledge: cardiology
note: |
  53 year old male; known heart failure; daily alcohol; smoker; no known coronary disease
  paracentesis a year ago; on carvedilol; on furosemide; on spironolactone; on metformin
  dyspnea; orthopnea; abdominal distension; weight gain 9 kg in 2 months; vital signs normal
  systolic murmur at apex; JVP not visible; lungs clear; ascites; no leg edema
  creatinine 1.0 mg/dL; platelets 33; INR 1.1; albumin 3.0 g/dL; bilirubin 0.8 mg/dL
  NT-proBNP over 5000 pg/mL; CXR: normal; echo: EF 55-60%; echo: RV severely dilated
  echo: dilated IVC; echo: pericardial effusion, small to moderate
expected:
  required: [pulmonary_hypertension]
  acceptable: [cor_pulmonale, heart_failure, pericardial_effusion]
