format: 1
title: "Acute MI with congestive heart failure"
source: >-
  github:koushik16/NER-analysis-and-Knowledge-Grpahs-for-Medical-data data/28154287.txt (MACCROBAT
  corpus); PMID 28154287. Licence: none stated; facts only, restated. A real patient; the findings
  are restated, and the expected answer is the source's diagnosis, model-labelled.
knowledge: cardiology
note: |
  73 year old male; known diabetes; known end-stage renal disease; sudden chest pain
  acute dyspnea; BP 130/77; HR 90, regular; T 35.4 C; bilateral coarse crackles; WBC 8.8
  Hb 10.2 g/dL; BUN 82 mg/dL; creatinine 6.5 mg/dL; CK 189 U/L; CRP 8.5 mg/dL; BNP 127 pg/mL
  CXR: perihilar consolidation; ECG: ST elevation V1-V3; ECG: poor R progression
  echo: regional wall motion abnormality, apical
expected:
  required: [acute_myocardial_infarction]
  acceptable: [heart_failure, renal_failure]
