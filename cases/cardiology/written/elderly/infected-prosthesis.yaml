format: 1
title: Fever with a valve prosthesis
source: model-written
knowledge: cardiology
note: |
  79 year old male; aortic valve replacement; known diabetes; known atrial fibrillation
  on warfarin; on furosemide; fever, 3 weeks; night sweats; dyspnea, 4 days; orthopnea; T 38.3 C
  BP 128/46; HR 102; new early diastolic murmur at left sternal border; JVP raised
  bibasal crackles; splinter hemorrhages; WBC 14.6; Hb 10.2 g/dL; blood cultures positive
expected:
  required: [endocarditis, aortic_regurgitation]
  acceptable: [sepsis, anemia, prosthetic_valve_failure, rapid_atrial_fibrillation]
