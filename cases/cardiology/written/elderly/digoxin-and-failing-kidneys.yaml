format: 1
title: Digoxin and failing kidneys
source: model-written
knowledge: cardiology
note: |
  88 year old female; known atrial fibrillation; known heart failure; on digoxin; on furosemide
  on apixaban; on amiodarone; anorexia, 1 week; nausea; confusion; blurred vision; BP 112/60
  HR 46; lungs clear; JVP normal; creatinine 2.0 mg/dL, baseline 1.0; K 5.3
  ECG: ventricular bigeminy
expected:
  required: [digoxin_toxicity, renal_failure]
  acceptable: [heart_block, hypovolemia, diuretic_complication, hfpef, rate_drug_toxicity]
