format: 1
title: A soft murmur does not show that aortic stenosis is mild
source: model-written
knowledge: cardiology
age: 82
sex: female
known: [aortic_stenosis]
findings:
  dyspnea: {effort: rest}
  systolic_pressure: 80
  heart_rate: 112
  temperature: 36.4
  cool_extremities: true
  crackles: {site: widespread}
  systolic_murmur: {shape: ejection, site: aortic, grade: soft}
expected:
  required: [severe_aortic_stenosis, cardiogenic_shock]
  acceptable: [heart_failure, decompensated_heart_failure]
