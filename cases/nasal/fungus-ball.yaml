format: 1
title: One cheek, years after a root canal
source: model-written
knowledge: nasal
note: |
  64 year old female; root canal; right nasal obstruction, 10 months; cheek pain; cacosmia
  postnasal drip; endoscopy: mucopus; CT: right maxillary opacification
  CT: intrasinus calcification; CT: no bone destruction
expected:
  required: [fungus_ball]
