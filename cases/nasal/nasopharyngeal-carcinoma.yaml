format: 1
title: A neck lump and a blocked ear
source: model-written
knowledge: nasal
note: |
  48 year old male; Cantonese; nasal obstruction, 3 months; blood-stained mucus; hearing loss
  neck mass; middle ear effusion
expected:
  required: [nasopharyngeal_carcinoma]
