format: 1
title: Low filling pressures with a high output mean sepsis
source: model-written
knowledge: cardiology
age: 64
sex: female
findings:
  systolic_pressure: 84
  heart_rate: 118
  wedge_pressure: 5
  right_atrial_pressure: 1
  cardiac_index: 4.8
expected:
  required: [sepsis]
  acceptable: [septic_shock, other_infection, urinary_infection, pneumonia]
  unlikely: [hypovolemic_shock, cardiogenic_shock]
