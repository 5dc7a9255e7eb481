format: 1
title: Blocked though wide open
source: model-written
knowledge: nasal
note: |
  49 year old female; turbinectomy; bilateral nasal obstruction, 6 years; foul smell; anosmia
  green crusts; endoscopy: wide nasal cavity; ANCA negative
expected:
  required: [atrophic_rhinitis]
