format: 1
title: "Large muscular VSD with pulmonary hypertension"
source: >-
  github:hltfbk/E3C-Corpus data_collection/English/layer3/EN115909.json; BMC cardiovascular
  disorders; doi:10.1186/1471-2261-14-74; https://pubmed.ncbi.nlm.nih.gov/24913354. Licence: CC
  BY. A real patient; the findings are restated, and the expected answer is the source's
  diagnosis, model-labelled. Caveat: thin (abstract only).
knowledge: cardiology
note: |
  18 year old female; dyspnea, NYHA II-III; apical rumble; loud S2
  echo: left and right chambers enlarged; mean PA pressure 58 mmHg
expected:
  required: [ventricular_septal_defect]
  acceptable: [pulmonary_hypertension]
