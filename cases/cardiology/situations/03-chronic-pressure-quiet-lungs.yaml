format: 1
title: Years of high left atrial pressure with few lung signs
source: model-written
knowledge: cardiology
age: 58
sex: female
known: [mitral_stenosis]
findings:
  dyspnea: {effort: exertion, duration: 3 years}
  orthopnea: true
  diastolic_murmur: {shape: rumble, site: apex}
  crackles: false
  cxr_pleural_effusion: true
expected:
  required: [heart_failure]
  acceptable: [atrial_fibrillation]
  unlikely: [pneumonia, pulmonary_embolism]
