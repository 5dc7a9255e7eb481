format: 1
title: A sprained ankle, which is outside the scope
source: model-written
knowledge: cardiology
note: |
  24 year old male; twisted right ankle playing football; tender lateral malleolus
  unable to bear weight; positive anterior drawer test; BP 124/76; HR 72
expected:
  unlikely: [heart_failure, deep_vein_thrombosis, pulmonary_embolism]
