format: 1
title: Chest pain after a bereavement
source: model-written
knowledge: cardiology
note: |
  70 year old female; severe emotional stress; chest pain, 3 hours; dyspnea; BP 116/72; HR 94
  troponin I 1.4 ng/mL; ECG: anterior T inversion; ECG: prolonged QT; echo: apical ballooning
  echo: EF 35%
expected:
  required: [takotsubo_cardiomyopathy]
