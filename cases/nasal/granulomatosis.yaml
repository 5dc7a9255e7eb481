format: 1
title: Crusts, joints and kidneys
source: model-written
knowledge: nasal
note: |
  52 year old female; bilateral nasal obstruction, 5 months; epistaxis; arthralgia; hearing loss
  cough; crusting; septal perforation; saddle nose; CRP 74 mg/L; microscopic hematuria
expected:
  required: [granulomatosis]
