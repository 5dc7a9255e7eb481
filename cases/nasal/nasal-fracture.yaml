format: 1
title: Punched last night
source: model-written
knowledge: nasal
note: |
  24 year old male; nasal trauma; nasal obstruction, 14 hours; epistaxis; nasal pain
  nasal deformity; periorbital bruising; nasal swelling; no septal swelling
expected:
  required: [nasal_fracture]
  acceptable: [septal_deviation]
