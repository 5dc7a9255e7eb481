format: 1
title: An attack of asthma
source: model-written
knowledge: cardiology
note: |
  24 year old female; known eczema; nonsmoker; episodic wheeze, 2 years; dyspnea, 6 hours
  chest tightness; dry cough; RR 28; HR 110; T 36.8 C; diffuse wheeze; prolonged expiration
  CXR: hyperinflation
expected:
  required: [asthma]
  acceptable: [asthma_attack]
