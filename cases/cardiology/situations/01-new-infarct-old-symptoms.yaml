format: 1
title: A new infarct does not explain weeks of nocturnal dyspnea
source: model-written
knowledge: cardiology
age: 68
sex: male
findings:
  chest_pain: {character: pressure, duration: 3 hours}
  nocturnal_dyspnea: {duration: 6 weeks}
  respiratory_rate: 26
  st_elevation: {leads: anterior}
  troponin: 900
expected:
  required: [acute_myocardial_infarction, heart_failure]
  acceptable: [ischemic_cardiomyopathy, dilated_cardiomyopathy]
  listed: [chronic_heart_failure, ischemic_cardiomyopathy]
