format: 1
title: "Gemcitabine-related dilated cardiomyopathy"
source: >-
  github:koushik16/NER-analysis-and-Knowledge-Grpahs-for-Medical-data data/24957905.txt (MACCROBAT
  corpus); PMID 24957905. Licence: none stated; facts only, restated. A real patient; the findings
  are restated, and the expected answer is the source's diagnosis, model-labelled. Caveat: echo
  withheld.
knowledge: cardiology
note: |
  56 year old male; pancreatic cancer, resected; two cycles of gemcitabine
  no known coronary disease; exertional dyspnea, worsening; orthopnea, 3 pillows
  paroxysmal nocturnal dyspnea; fatigue; JVP raised, 10 cm above sternal angle
  bibasal crackles; pitting leg edema 2+; S3; holosystolic murmur 3/6 over precordium
  CXR: cardiomegaly; CXR: right pleural effusion
expected:
  required: [dilated_cardiomyopathy]
  acceptable: [heart_failure, mitral_regurgitation]
