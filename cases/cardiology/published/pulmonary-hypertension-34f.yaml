format: 1
title: "Pulmonary arterial hypertension in mixed connective tissue disease, decompensated"
source: >-
  github:koushik16/NER-analysis-and-Knowledge-Grpahs-for-Medical-data data/28202869.txt (MACCROBAT
  corpus); PMID 28202869. Licence: none stated; facts only, restated. A real patient; the findings
  are restated, and the expected answer is the source's diagnosis, model-labelled. Caveat: the
  diagnosis was already known at this admission; it and its drugs are withheld.
knowledge: cardiology
note: |
  34 year old female; known mixed connective tissue disease; Raynaud phenomenon
  on prednisolone; exertional dyspnea, 3 years, progressive; now dyspnea at rest; BP 89/61
  HR 104; SpO2 95%; JVP raised; severe generalized edema; coarse crackles; loud P2
  BNP 929 pg/mL; PaO2 62 mmHg; PaCO2 27 mmHg; CXR: cardiomegaly
  CXR: enlarged pulmonary arteries; ECG: tall P waves V1-V2; V/Q scan: no emboli
expected:
  required: [pulmonary_hypertension]
  acceptable: [cor_pulmonale, heart_failure]
