format: 1
title: Three days of gastroenteritis
source: model-written
knowledge: cardiology
note: |
  47 year old female; diarrhea, 3 days; vomiting; dizziness; BP 88/58; HR 118
  orthostatic hypotension; dry mucous membranes; flat neck veins; lungs clear; BUN 40 mg/dL
  creatinine 1.3 mg/dL
expected:
  required: [hypovolemia]
  acceptable: [renal_failure, gastroenteritis, hypovolemic_shock]
