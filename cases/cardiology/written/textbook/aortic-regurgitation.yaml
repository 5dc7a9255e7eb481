format: 1
title: Chronic aortic regurgitation
source: model-written
knowledge: cardiology
note: |
  52 year old male; exertional dyspnea, 1 year; palpitations; BP 164/50; HR 80; collapsing pulse
  displaced apex; early diastolic murmur at left sternal border; CXR: cardiomegaly; ECG: LVH
expected:
  required: [aortic_regurgitation]
