format: 1
title: "Pneumonia with asthma exacerbation (Strongyloides)"
source: >-
  github:hltfbk/E3C-Corpus data_collection/English/layer3/EN112339.json; Journal of medical case
  reports; doi:10.1186/s13256-019-2022-y; https://pubmed.ncbi.nlm.nih.gov/31030665. Licence: CC
  BY. A real patient; the findings are restated, and the expected answer is the source's
  diagnosis, model-labelled. Caveat: thin (abstract only).
knowledge: cardiology
note: |
  61 year old male; known asthma; on beta-agonist; on ipratropium; on oral steroid
  dyspnea, 1 week, progressive; cough, 1 week; abdominal pain; fever; diffuse wheeze
  bilateral crackles
expected:
  required: [pneumonia]
  acceptable: [asthma]
