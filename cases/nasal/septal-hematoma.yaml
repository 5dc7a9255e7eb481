format: 1
title: Blocked on both sides after a fall
source: model-written
knowledge: nasal
note: |
  8 year old male; nasal trauma; bilateral nasal obstruction, 2 days; nasal pain
  fluctuant septal swelling; no nasal deformity
expected:
  required: [septal_hematoma]
  acceptable: [nasal_fracture]
