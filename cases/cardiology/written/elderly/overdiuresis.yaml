format: 1
title: Too much diuretic
source: model-written
knowledge: cardiology
note: |
  80 year old female; known heart failure; known hypertension; on furosemide; on metolazone
  on losartan; dizziness, 5 days; muscle cramps; weight loss; no dyspnea; BP 98/60; HR 92
  orthostatic hypotension; dry mucous membranes; flat neck veins; lungs clear; no edema; Na 129
  K 2.9; HCO3 35; BUN 62 mg/dL; creatinine 1.8 mg/dL, baseline 1.1
expected:
  required: [diuretic_complication]
  acceptable: [hypovolemia, renal_failure, hfpef, hypertensive_heart_disease]
