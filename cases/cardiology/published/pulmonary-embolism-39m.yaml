format: 1
title: "Saddle pulmonary embolism"
source: >-
  github:hltfbk/E3C-Corpus data_collection/English/layer3/EN110571.json; The Pan African Medical
  Journal; doi:10.11604/pamj.2021.38.127.27595;
  https://www.panafrican-med-journal.com/content/article/38/127/full/. Licence: CC BY 4.0. A real
  patient; the findings are restated, and the expected answer is the source's diagnosis,
  model-labelled.
knowledge: cardiology
note: |
  39 year old male; smoker; anxiety disorder; chest pain, 2 weeks; dyspnea, 2 weeks; HR 78
  BP 130/105; SpO2 87%; ECG: T inversion V1-V4; troponin T 37 ng/L (raised); CXR: normal
  echo: RV strain
expected:
  required: [pulmonary_embolism]
  acceptable: [cor_pulmonale]
