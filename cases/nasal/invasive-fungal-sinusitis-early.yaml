format: 1
title: Fever and a numb cheek in neutropenia
source: model-written
knowledge: nasal
note: |
  41 year old female; neutropenia; nasal obstruction, 2 days; facial pain; numb cheek; T 39 C
expected:
  required: [invasive_fungal_sinusitis]
  acceptable: [acute_bacterial_sinusitis]
