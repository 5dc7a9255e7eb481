format: 1
title: A single polyp in a teenager
source: model-written
knowledge: nasal
note: |
  16 year old female; left nasal obstruction, 9 months; snoring; no epistaxis
  endoscopy: smooth unilateral polyp; CT: left maxillary opacification
  CT: widened maxillary ostium
expected:
  required: [antrochoanal_polyp]
