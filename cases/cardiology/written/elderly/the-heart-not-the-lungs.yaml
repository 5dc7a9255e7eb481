format: 1
title: The heart this time, not the lungs
source: model-written
knowledge: cardiology
note: |
  77 year old female; known COPD; known hypertension; old MI; on tiotropium; on aspirin
  on lisinopril; dyspnea, 10 days; orthopnea; paroxysmal nocturnal dyspnea; weight gain
  no fever; no sputum; BP 148/84; HR 96; SpO2 90% on air; wheeze; bibasal crackles; JVP raised
  leg edema; BNP 1350 pg/mL; WBC 8.2; CXR: cardiomegaly; CXR: interstitial edema
  CXR: bilateral pleural effusions
expected:
  required: [heart_failure, decompensated_heart_failure]
  acceptable: [dilated_cardiomyopathy, hfpef, hypertensive_heart_disease, ischemic_cardiomyopathy]
