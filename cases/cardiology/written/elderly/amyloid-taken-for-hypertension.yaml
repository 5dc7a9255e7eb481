format: 1
title: Thick walls that are not from hypertension
source: model-written
knowledge: cardiology
note: |
  82 year old male; known heart failure; known atrial fibrillation; carpal tunnel syndrome
  on furosemide; on apixaban; exertional dyspnea, 1 year; leg edema; dizziness; BP 100/66
  HR 78, irregular; orthostatic hypotension; JVP raised; hepatomegaly; NT-proBNP 7400 pg/mL
  troponin T 66 ng/L; ECG: low voltage; echo: severe LVH; echo: EF 50%
  echo: biatrial enlargement
expected:
  required: [cardiac_amyloidosis]
  acceptable: [restrictive_cardiomyopathy, hfpef, tricuspid_regurgitation]
