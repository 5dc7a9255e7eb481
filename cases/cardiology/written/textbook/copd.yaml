format: 1
title: A smoker's slow breathlessness
source: model-written
knowledge: cardiology
note: |
  68 year old male; smoker, 60 pack-years; exertional dyspnea, 4 years; productive cough
  barrel chest; reduced breath sounds; wheeze; prolonged expiration; JVP normal; no edema
  CXR: hyperinflation
expected:
  required: [copd]
  acceptable: [copd_exacerbation]
