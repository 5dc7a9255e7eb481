format: 1
title: Ventricular tachycardia on an old scar
source: model-written
knowledge: cardiology
note: |
  74 year old male; old MI; known heart failure; previous CABG; on carvedilol; on furosemide
  on aspirin; sudden palpitations, 1 hour; presyncope; dyspnea; BP 88/60; HR 176, regular
  cannon A waves; bibasal crackles; ECG: wide complex tachycardia
expected:
  required: [ventricular_tachycardia]
  acceptable: [dilated_cardiomyopathy, ischemic_cardiomyopathy]
