format: 1
title: Two causes at once
source: model-written
knowledge: nasal
note: |
  29 year old male; old nasal injury; left nasal obstruction, 8 years; sneezing; itchy nose
  worse around cats; septum deviated; crooked nose; pale swollen turbinates
  skin prick test positive; endoscopy: no polyps
expected:
  required: [allergic_rhinitis, septal_deviation]
