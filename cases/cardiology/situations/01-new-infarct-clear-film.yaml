format: 1
title: A new infarct explains tachypnea while the film is still clear
source: model-written
knowledge: cardiology
age: 62
sex: male
findings:
  chest_pain: {character: pressure, duration: 2 hours}
  respiratory_rate: 28
  st_elevation: {leads: anterior}
  troponin: 400
normal: [chest_film]
expected:
  required: [acute_myocardial_infarction]
  unlikely: [pulmonary_embolism, pneumonia]
