format: 1
title: "Acute kidney injury (cortical necrosis) after pancreatitis"
source: >-
  github:koushik16/NER-analysis-and-Knowledge-Grpahs-for-Medical-data data/27846860.txt (MACCROBAT
  corpus); PMID 27846860. Licence: none stated; facts only, restated. A real patient; the findings
  are restated, and the expected answer is the source's diagnosis, model-labelled.
knowledge: cardiology
note: |
  20 year old male; no past illness; pancreatitis 10 days ago; anuria; disoriented and agitated
  tachypnea, acidotic breathing; mild pedal edema; JVP normal; HR 112; BP 140/90; T 36.7 C
  creatinine 13 mg/dL; urea 293 mg/dL; K 5.1; HCO3 19; albumin 3.7 g/dL; liver tests normal
expected:
  required: [renal_failure]
