format: 1
title: A normal wedge pressure after nitroglycerin, with rales now
source: model-written
knowledge: cardiology
age: 72
sex: male
known: [old_myocardial_infarction]
therapies: [iv_nitrate]
findings:
  dyspnea: {effort: rest, duration: 8 hours}
  orthopnea: true
  crackles: {site: bases}
  temperature: 36.8
  wedge_pressure: 13
expected:
  required: [decompensated_heart_failure]
  acceptable: [heart_failure, ischemic_cardiomyopathy, dilated_cardiomyopathy]
  unlikely: [pneumonia, ards]
