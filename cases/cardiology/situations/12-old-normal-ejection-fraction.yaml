format: 1
title: New congestion after a normal ejection fraction years ago
source: model-written
knowledge: cardiology
age: 66
sex: male
known: [hypertension, coronary_artery_disease]
findings:
  dyspnea: {duration: 3 weeks}
  orthopnea: true
  raised_jugular_pressure: true
  third_heart_sound: true
  crackles: {site: bases}
  edema: {severity: moderate}
  ejection_fraction: 60
test_ages: {echo: 5 years}
expected:
  required: [decompensated_heart_failure]
  acceptable: [heart_failure, ischemic_cardiomyopathy, dilated_cardiomyopathy, hfpef]
  listed: [dilated_cardiomyopathy]
  unlikely: [renal_failure]
