format: 1
title: A vague soft murmur may be functional
source: model-written
knowledge: cardiology
age: 27
sex: female
findings:
  systolic_pressure: 116
  heart_rate: 74
  systolic_murmur: {grade: soft}
normal: [symptoms, ecg]
expected:
  required: [functional_murmur]
  unlikely: [aortic_stenosis, mitral_regurgitation, hypertrophic_cardiomyopathy]
