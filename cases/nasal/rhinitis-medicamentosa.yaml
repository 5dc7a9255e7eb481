format: 1
title: A spray in every pocket
source: model-written
knowledge: nasal
note: |
  37 year old male; on oxymetazoline; bilateral nasal obstruction, 7 months; no sneezing
  no itching; red swollen turbinates; endoscopy: no polyps
expected:
  required: [rhinitis_medicamentosa]
