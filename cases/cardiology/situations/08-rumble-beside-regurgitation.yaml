format: 1
title: An apical rumble beside mitral regurgitation
source: model-written
knowledge: cardiology
age: 55
sex: female
known: [mitral_regurgitation]
findings:
  dyspnea: {effort: exertion, duration: 8 months}
  systolic_murmur: {shape: holosystolic, site: apex, radiation: axilla}
  diastolic_murmur: {shape: rumble, site: apex}
expected:
  acceptable: [mitral_stenosis]
  listed: [mitral_stenosis]
