format: 1
title: A warty mass on one side
source: model-written
knowledge: nasal
note: |
  59 year old male; right nasal obstruction, 18 months; no facial numbness
  endoscopy: papillary nasal mass; CT: right maxillary opacification; CT: focal hyperostosis
  CT: no bone destruction
expected:
  required: [inverted_papilloma]
