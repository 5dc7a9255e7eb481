format: 1
title: Blocked after a rhinoplasty
source: model-written
knowledge: nasal
note: |
  42 year old female; rhinoplasty; bilateral nasal obstruction, 4 years; worse with exercise
  no rhinorrhea; alar collapse; Cottle sign
expected:
  required: [nasal_valve_collapse]
