format: 1
title: Hypocapnia in COPD points to something more
source: model-written
knowledge: cardiology
age: 69
sex: male
known: [copd, smoker]
findings:
  dyspnea: {onset: sudden, duration: 1 day}
  heart_rate: 112
  respiratory_rate: 28
  temperature: 37.1
  carbon_dioxide: 27
  arterial_oxygen: 54
  cxr_hyperinflation: true
expected:
  acceptable: [pulmonary_embolism, deep_vein_thrombosis, massive_pulmonary_embolism, copd_exacerbation]
  not_to_miss: [pulmonary_embolism]
