format: 1
title: Polyps from the history alone
source: model-written
knowledge: nasal
note: |
  52 year old male; asthma; aspirin sensitivity; bilateral nasal obstruction, 2 years; anosmia
  no itching; no facial pain
expected:
  required: [nasal_polyposis]
