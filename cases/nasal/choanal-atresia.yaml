format: 1
title: One nostril that never worked
source: model-written
knowledge: nasal
note: |
  9 year old female; right nasal obstruction, 9 years; since birth; right thick discharge
  no foul smell; endoscopy: blind-ending choana
expected:
  required: [choanal_atresia]
