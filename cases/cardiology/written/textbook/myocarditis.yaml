format: 1
title: Heart failure after influenza
source: model-written
knowledge: cardiology
note: |
  27 year old male; recent viral illness; chest pain, 3 days; dyspnea; T 38.1 C; HR 116
  BP 104/70; S3; bibasal crackles; troponin I 6.5 ng/mL; ECG: sinus tachycardia
  ECG: nonspecific ST-T changes; echo: EF 35%; echo: global hypokinesis
expected:
  required: [myocarditis]
  acceptable: [pericarditis]
