format: 1
title: A nose that runs in the cold
source: model-written
knowledge: nasal
note: |
  58 year old female; alternating nasal obstruction, 3 years; watery rhinorrhea; postnasal drip
  worse with cold air; no itching; no sneezing; swollen turbinates; skin prick test negative
expected:
  required: [nonallergic_rhinitis]
