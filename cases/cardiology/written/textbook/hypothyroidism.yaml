format: 1
title: Slow, cold and heavy
source: model-written
knowledge: cardiology
note: |
  60 year old female; fatigue, 8 months; cold intolerance; weight gain; constipation; HR 50
  BP 134/92; dry skin; periorbital edema; delayed reflexes; ECG: sinus bradycardia
expected:
  required: [hypothyroidism]
  acceptable: [pericardial_effusion]
