format: 1
title: Facial pain in ketoacidosis
source: model-written
knowledge: nasal
note: |
  57 year old male; diabetes; DKA; left nasal obstruction, 3 days; facial pain; numb cheek
  diplopia; T 38.7 C; facial swelling; endoscopy: black eschar
expected:
  required: [invasive_fungal_sinusitis]
