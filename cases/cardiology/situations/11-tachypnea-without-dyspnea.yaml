format: 1
title: Marked tachypnea counts though dyspnea was never mentioned
source: model-written
knowledge: cardiology
age: 75
sex: male
known: [ischemic_cardiomyopathy]
findings:
  fatigue: true
  respiratory_rate: 34
  heart_rate: 96
  temperature: 36.7
expected:
  required: [decompensated_heart_failure]
  acceptable: [heart_failure, dilated_cardiomyopathy]
