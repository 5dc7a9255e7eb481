format: 1
title: The murmur of a prosthetic valve during an infarct is no septal rupture
source: model-written
knowledge: cardiology
age: 70
sex: male
therapies: [prosthetic_valve, anticoagulant]
findings:
  chest_pain: {character: pressure, duration: 5 hours}
  systolic_pressure: 134
  systolic_murmur: {shape: ejection, grade: moderate, site: left_sternal}
  st_elevation: {leads: anterior}
  troponin: 2400
expected:
  required: [acute_myocardial_infarction]
  unlikely: [ventricular_septal_rupture, papillary_muscle_rupture]
