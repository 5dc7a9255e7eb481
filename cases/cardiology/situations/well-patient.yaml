format: 1
title: A well patient
source: model-written
knowledge: cardiology
age: 45
sex: male
findings:
  systolic_pressure: 122
  diastolic_pressure: 78
  heart_rate: 68
  respiratory_rate: 14
  temperature: 36.8
  oxygen_saturation: 99
normal: [symptoms, known, examination, ecg, chest_film]
expected:
  unlikely: [heart_failure, coronary_artery_disease, pneumonia, hypertension]
