format: 1
title: Blocked in the third trimester
source: model-written
knowledge: nasal
note: |
  31 year old female; pregnant; bilateral nasal obstruction, 2 months; snoring; no sneezing
  no itching; no facial pain; swollen turbinates
expected:
  required: [nonallergic_rhinitis]
