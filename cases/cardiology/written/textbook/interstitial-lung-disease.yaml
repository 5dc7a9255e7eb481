format: 1
title: Dry crackles and clubbing
source: model-written
knowledge: cardiology
note: |
  69 year old male; exertional dyspnea, 2 years; dry cough; no orthopnea; SpO2 91%; clubbing
  fine bibasal crackles; JVP normal; no edema; BNP 35 pg/mL; CT: honeycombing
expected:
  required: [interstitial_lung_disease]
