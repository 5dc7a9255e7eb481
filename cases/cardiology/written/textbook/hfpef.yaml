format: 1
title: Congestion with a normal ejection fraction
source: model-written
knowledge: cardiology
note: |
  79 year old female; known hypertension; known diabetes; obese; exertional dyspnea, 8 months
  orthopnea; BP 162/80; HR 78; JVP raised; S4; bibasal crackles; leg edema; BNP 340 pg/mL
  echo: EF 60%; echo: left atrial enlargement; echo: diastolic dysfunction
expected:
  required: [hfpef]
  acceptable: [hypertensive_heart_disease]
