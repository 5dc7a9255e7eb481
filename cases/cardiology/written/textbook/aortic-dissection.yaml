format: 1
title: Tearing pain through to the back
source: model-written
knowledge: cardiology
note: |
  64 year old male; known hypertension; sudden tearing chest pain, 1 hour; pain radiates to back
  BP 188/96; HR 98; pulse deficit; ECG: LVH; troponin normal; CXR: widened mediastinum
expected:
  required: [aortic_dissection]
  acceptable: [hypertensive_heart_disease]
