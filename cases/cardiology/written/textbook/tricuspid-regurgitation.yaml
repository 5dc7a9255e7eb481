format: 1
title: A pulsatile liver
source: model-written
knowledge: cardiology
note: |
  74 year old female; known atrial fibrillation; pacemaker; leg edema, 6 months; JVP raised
  giant v waves; pulsatile liver
  holosystolic murmur at left lower sternal border, louder on inspiration; lungs clear
expected:
  required: [tricuspid_regurgitation]
  acceptable: [pulmonary_hypertension, hfpef]
