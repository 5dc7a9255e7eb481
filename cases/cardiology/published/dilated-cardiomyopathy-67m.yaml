format: 1
title: "Volume overload in dilated ischemic cardiomyopathy"
source: >-
  github:ncbi-nlp/MedCalc-Bench dataset/test_data.csv, row 744, note pmc-4008352-1. Licence: CC
  BY-SA 4.0. A real patient; the findings are restated, and the expected answer is the source's
  diagnosis, model-labelled. Caveat: cardiomyopathy was already known; it and the EF (35%) are
  withheld.
knowledge: cardiology
note: |
  67 year old male; known coronary disease; previous CABG and stents; known CKD stage 4
  dyspnea, 3 weeks, progressive; weight gain 9 kg in 3 weeks; weight 159 kg; no fever
  BP 104/71; HR 55, regular; RR 18; SpO2 92% on 4 L oxygen; JVP raised to jaw; S3
  bilateral crackles; ascites; Na 137; K 5.2; HCO3 30; creatinine 2.5 mg/dL; BNP 456 pg/mL
  CXR: bilateral pleural effusions, right larger
expected:
  required: [dilated_cardiomyopathy]
  acceptable: [heart_failure, coronary_artery_disease, renal_failure]
