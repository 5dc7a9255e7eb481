format: 1
title: Spring sneezing in a student
source: model-written
knowledge: nasal
note: |
  21 year old female; eczema; bilateral nasal obstruction, 4 years; sneezing; itchy eyes
  watery rhinorrhea; worse in spring; no facial pain; pale swollen turbinates
expected:
  required: [allergic_rhinitis]
