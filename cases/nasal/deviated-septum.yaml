format: 1
title: One side blocked since a rugby match
source: model-written
knowledge: nasal
note: |
  33 year old male; old nasal injury; right nasal obstruction, 10 years; snoring; no sneezing
  no epistaxis; septum deviated; endoscopy: no polyps
expected:
  required: [septal_deviation]
