format: 1
title: Right heart failure years after bypass
source: model-written
knowledge: cardiology
note: |
  66 year old male; previous CABG; leg edema, 1 year; abdominal distension; fatigue
  no orthopnea; JVP raised; Kussmaul sign; pericardial knock; hepatomegaly; ascites; lungs clear
  BNP 120 pg/mL; CXR: pericardial calcification; echo: EF 60%
expected:
  required: [constrictive_pericarditis]
