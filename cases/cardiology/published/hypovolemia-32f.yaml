format: 1
title: "Hypovolemic shock, ruptured ectopic pregnancy"
source: >-
  github:hltfbk/E3C-Corpus data_collection/English/layer3/EN112315.json; Journal of medical case
  reports; doi:10.1186/s13256-019-2077-9; https://pubmed.ncbi.nlm.nih.gov/31064402. Licence: CC
  BY. A real patient; the findings are restated, and the expected answer is the source's
  diagnosis, model-labelled.
knowledge: cardiology
note: |
  32 year old female; abdominal pain, 1 day, worsening; vomiting; abdominal distension
  confused; BP unrecordable; tachycardia; labored breathing; tender abdomen
  pregnancy test positive; ultrasound: free peritoneal fluid
expected:
  required: [hypovolemia]
