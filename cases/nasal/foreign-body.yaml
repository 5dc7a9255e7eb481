format: 1
title: A toddler with a smelly nostril
source: model-written
knowledge: nasal
note: |
  3 year old female; left nasal obstruction, 2 weeks; left purulent discharge; foul smell
  blood-stained discharge; no fever
expected:
  required: [foreign_body]
