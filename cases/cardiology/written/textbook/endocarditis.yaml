format: 1
title: Weeks of fever and a new murmur
source: model-written
knowledge: cardiology
note: |
  55 year old male; recent dental work; fever, 4 weeks; night sweats; weight loss; T 38.4 C
  HR 100; new holosystolic murmur at apex; splinter hemorrhages; Janeway lesions; splenomegaly
  Hb 10.6 g/dL; blood cultures positive
expected:
  required: [endocarditis]
  acceptable: [mitral_regurgitation, anemia, sepsis]
