format: 1
title: Mitral stenosis with an early diastolic murmur
source: model-written
knowledge: cardiology
age: 48
sex: female
known: [mitral_stenosis]
findings:
  dyspnea: {effort: exertion, duration: 1 year}
  opening_snap: true
  diastolic_murmur:
    - {shape: rumble, site: apex}
    - {shape: decrescendo, site: left_sternal}
expected:
  required: [aortic_regurgitation]
  acceptable: [heart_failure]
  listed: [pulmonic_regurgitation]
  unlikely: [pulmonic_regurgitation]
