format: 1
title: Anterior infarction
source: model-written
knowledge: cardiology
note: |
  61 year old male; smoker; known hyperlipidemia; crushing chest pain, 2 hours
  pain radiates to left arm; diaphoresis; nausea; BP 142/90; HR 96; S4; lungs clear
  ECG: anterior ST elevation; troponin I 3.2 ng/mL
expected:
  required: [acute_myocardial_infarction]
