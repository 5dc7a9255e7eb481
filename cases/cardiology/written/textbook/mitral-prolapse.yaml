format: 1
title: A click and a late murmur
source: model-written
knowledge: cardiology
note: |
  28 year old female; palpitations, 6 months; atypical chest pain; BP 112/70; HR 76
  midsystolic click; late systolic murmur at apex; lungs clear; ECG: normal
expected:
  required: [mitral_prolapse]
  acceptable: [mitral_regurgitation]
