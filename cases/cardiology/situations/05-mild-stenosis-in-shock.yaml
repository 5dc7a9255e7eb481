format: 1
title: Aortic stenosis shown to be mild does not explain shock
source: model-written
knowledge: cardiology
age: 76
sex: male
findings:
  confusion: true
  systolic_pressure: 76
  heart_rate: 122
  temperature: 38.9
  systolic_murmur: {shape: ejection, site: aortic}
  lactate: 5
  echo_aortic_stenosis: mild
expected:
  required: [septic_shock, aortic_stenosis]
  acceptable: [sepsis, other_infection, urinary_infection, pneumonia]
  unlikely: [severe_aortic_stenosis, cardiogenic_shock]
