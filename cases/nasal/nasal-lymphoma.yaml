format: 1
title: A midline ulcer with night sweats
source: model-written
knowledge: nasal
note: |
  45 year old male; Southeast Asian; nasal obstruction, 3 months; foul smell; fever
  night sweats; weight loss; palatal ulcer; crusting; endoscopy: necrotic mucosa; ANCA negative
  EBV DNA positive
expected:
  required: [nasal_lymphoma]
