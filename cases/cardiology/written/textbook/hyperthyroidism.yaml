format: 1
title: Graves disease
source: model-written
knowledge: cardiology
note: |
  35 year old female; palpitations, 2 months; weight loss; heat intolerance; sweating; HR 118
  BP 144/62; tremor; goiter; exophthalmos; warm skin; ECG: sinus tachycardia
expected:
  required: [hyperthyroidism]
