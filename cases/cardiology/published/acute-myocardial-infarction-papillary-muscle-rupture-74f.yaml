format: 1
title: "Inferior STEMI with papillary muscle rupture"
source: >-
  https://shmabstracts.org/abstract/when-a-physical-examination-becomes-unreliable-complication-of-inferior-myocardial-infarction/.
  Licence: none stated; facts only, restated. A real patient; the findings are restated, and the
  expected answer is the source's diagnosis, model-labelled.
knowledge: cardiology
note: |
  74 year old female; morbid obesity; constant left chest pressure, 3 hours; dyspnea; BP 106/91
  HR 71; RR 28; SpO2 78% on 15 L oxygen; bilateral crackles; no murmur; JVP not raised
  no leg edema; ECG: sinus rhythm; ECG: inferior ST elevation, no Q waves
  troponin I 2.4 rising to 208; hypotension needing pressors after PCI; echo: EF preserved
  echo: inferior wall motion abnormality
expected:
  required: [acute_myocardial_infarction, papillary_muscle_rupture]
  acceptable: [mitral_regurgitation, cardiogenic_shock, heart_failure, coronary_artery_disease]
