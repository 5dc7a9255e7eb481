format: 1
title: A cold that came back
source: model-written
knowledge: nasal
note: |
  35 year old female; nasal obstruction, 12 days; double sickening; purulent discharge
  facial pain; toothache; T 38.4 C; maxillary tenderness
expected:
  required: [acute_bacterial_sinusitis]
  acceptable: [viral_rhinitis]
