format: 1
title: Heavy nosebleeds in a boy
source: model-written
knowledge: nasal
note: |
  15 year old male; left nasal obstruction, 6 months; profuse epistaxis; blocked ear
  endoscopy: vascular nasal mass; endoscopy: nasopharyngeal mass
expected:
  required: [angiofibroma]
