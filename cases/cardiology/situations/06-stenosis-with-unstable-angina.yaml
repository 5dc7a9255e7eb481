format: 1
title: Aortic stenosis with unstable angina makes coronary disease likely
source: model-written
knowledge: cardiology
age: 74
sex: male
known: [aortic_stenosis]
findings:
  chest_pain: {character: pressure, trigger: rest, course: crescendo, duration: 5 days}
  systolic_murmur: {shape: ejection, site: aortic, radiation: neck}
  st_depression: {leads: lateral}
  troponin: 12
expected:
  required: [coronary_artery_disease, unstable_angina]
