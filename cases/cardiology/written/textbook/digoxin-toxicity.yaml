format: 1
title: Nausea and yellow vision
source: model-written
knowledge: cardiology
note: |
  82 year old female; known atrial fibrillation; known CKD; on digoxin; on furosemide
  nausea, 4 days; anorexia; yellow vision; confusion; HR 44; BP 122/64; creatinine 2.1 mg/dL
  ECG: ventricular bigeminy
expected:
  required: [digoxin_toxicity]
  acceptable: [heart_block, renal_failure]
