format: 1
title: Congestion at the bedside
source: model-written
knowledge: cardiology
note: |
  72 year old male; old MI; exertional dyspnea, 3 weeks; orthopnea; paroxysmal nocturnal dyspnea
  weight gain; JVP raised; S3; bibasal crackles; leg edema; BNP 1250 pg/mL; CXR: cardiomegaly
  CXR: interstitial edema
expected:
  required: [heart_failure]
  acceptable: [dilated_cardiomyopathy, ischemic_cardiomyopathy]
