format: 1
title: Syncope in a young athlete
source: model-written
knowledge: cardiology
note: |
  22 year old male; exertional syncope; family history of sudden death; BP 120/74; HR 70; S4
  ejection systolic murmur 3/6 at left lower sternal border, louder with Valsalva; ECG: LVH
expected:
  required: [hypertrophic_cardiomyopathy]
  acceptable: [mitral_regurgitation]
