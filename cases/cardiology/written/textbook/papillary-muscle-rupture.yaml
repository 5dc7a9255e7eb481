format: 1
title: Sudden edema after an inferior infarct
source: model-written
knowledge: cardiology
note: |
  71 year old male; myocardial infarction 3 days ago; sudden dyspnea; BP 80/54; HR 122; RR 34
  new holosystolic murmur at apex; no thrill; diffuse crackles; ECG: inferior Q waves
  CXR: pulmonary edema
expected:
  required: [papillary_muscle_rupture]
  acceptable: [mitral_regurgitation, acute_myocardial_infarction, recent_myocardial_infarction]
