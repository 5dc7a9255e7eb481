format: 1
title: Complete block on two slowing drugs
source: model-written
knowledge: cardiology
note: |
  86 year old female; known hypertension; known heart failure; known CKD; on diltiazem
  on metoprolol; on furosemide; dizziness, 3 days; dyspnea; syncope; BP 104/50; HR 33, regular
  JVP raised; bibasal crackles; K 4.8; troponin T 24 ng/L; ECG: complete heart block
expected:
  required: [heart_block]
  acceptable: [hfpef, hypertensive_heart_disease, rate_drug_toxicity]
