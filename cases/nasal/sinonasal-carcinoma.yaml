format: 1
title: A carpenter with a numb cheek
source: model-written
knowledge: nasal
note: |
  67 year old male; carpenter; smoker; left nasal obstruction, 4 months; blood-stained discharge
  numb cheek; loose teeth; endoscopy: friable nasal mass; CT: left maxillary opacification
  CT: bone destruction
expected:
  required: [sinonasal_carcinoma]
