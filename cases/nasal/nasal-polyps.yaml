format: 1
title: Asthma, aspirin and no sense of smell
source: model-written
knowledge: nasal
note: |
  46 year old female; asthma; aspirin sensitivity; bilateral nasal obstruction, 3 years; anosmia
  postnasal drip; endoscopy: bilateral polyps; eosinophils 700 /uL; CT: bilateral opacification
expected:
  required: [nasal_polyposis]
