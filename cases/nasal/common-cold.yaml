format: 1
title: Three days of a cold
source: model-written
knowledge: nasal
note: |
  26 year old male; bilateral nasal obstruction, 3 days; runny nose; sore throat; sneezing
  cough; T 37.4 C; red swollen turbinates
expected:
  required: [viral_rhinitis]
