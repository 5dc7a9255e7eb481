format: 1
title: "Graves thyrotoxicosis with tachycardia-induced cardiomyopathy"
source: >-
  https://shmabstracts.org/abstract/severe-case-of-thyrotoxicosis-leading-to-tachycardia-induced-cardiomyopathy/.
  Licence: none stated; facts only, restated. A real patient; the findings are restated, and the
  expected answer is the source's diagnosis, model-labelled.
knowledge: cardiology
note: |
  39 year old male; no past illness; exertional dyspnea; palpitations; orthopnea
  lightheadedness; anxiety; weight loss 45 kg in 2 years; left leg swelling; HR 173; tachypnea
  agitated; diaphoresis; SpO2 88%; ECG: atrial fibrillation, rapid; ECG: lateral T inversion
  CXR: vascular congestion; CXR: bilateral pleural effusions; echo: EF 25-30%
expected:
  required: [hyperthyroidism, dilated_cardiomyopathy]
  acceptable: [atrial_fibrillation, heart_failure]
