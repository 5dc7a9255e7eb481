format: 1
title: "Thyroid storm with diabetic ketoacidosis"
source: >-
  github:koushik16/NER-analysis-and-Knowledge-Grpahs-for-Medical-data data/28090049.txt (MACCROBAT
  corpus); PMID 28090049. Licence: none stated; facts only, restated. A real patient; the findings
  are restated, and the expected answer is the source's diagnosis, model-labelled. Caveat: past
  Graves disease and thyroid tests withheld.
knowledge: cardiology
note: |
  46 year old female; thirst and polyuria, 4 months; fatigue; weight loss 7 kg in a month
  nausea; sweating; influenza 3 days ago; drowsy; T 37.0 C; BP 90/60; HR 200; RR 32
  SpO2 99% on 5 L oxygen; diffuse goiter; exophthalmos; lungs clear; warm moist skin
  no leg edema; ECG: atrial fibrillation, rapid; CXR: normal; metabolic acidosis
  glucose 472 mg/dL
expected:
  required: [hyperthyroidism]
  acceptable: [atrial_fibrillation]
