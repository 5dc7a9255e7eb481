format: 1
title: Cramps on two diuretics
source: model-written
knowledge: cardiology
note: |
  74 year old female; known hypertension; on hydrochlorothiazide; on furosemide
  weakness, 1 week; muscle cramps; dizziness; orthostatic hypotension; JVP normal; no edema
  Na 126; K 2.8; HCO3 34; BUN 42 mg/dL; creatinine 1.2 mg/dL
expected:
  required: [diuretic_complication]
  acceptable: [hypovolemia, renal_failure]
