format: 1
title: A year of pressure and catarrh
source: model-written
knowledge: nasal
note: |
  44 year old male; smoker; bilateral nasal obstruction, 14 months; facial pressure
  postnasal drip; thick discharge; hyposmia; no fever; endoscopy: mucopus; endoscopy: no polyps
  CT: bilateral mucosal thickening
expected:
  required: [chronic_sinusitis]
