format: 1
title: Chronic mitral regurgitation
source: model-written
knowledge: cardiology
note: |
  62 year old male; exertional dyspnea, 1 year; fatigue; displaced apex; S3
  holosystolic murmur 4/6 at apex radiating to axilla; ECG: left atrial enlargement
  CXR: cardiomegaly
expected:
  required: [mitral_regurgitation]
  acceptable: [mitral_prolapse]
