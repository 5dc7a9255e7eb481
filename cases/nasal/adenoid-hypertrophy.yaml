format: 1
title: A snoring child
source: model-written
knowledge: nasal
note: |
  5 year old male; bilateral nasal obstruction, 1 year; snoring; hearing loss; no sneezing
  glue ear
expected:
  required: [adenoid_hypertrophy]
