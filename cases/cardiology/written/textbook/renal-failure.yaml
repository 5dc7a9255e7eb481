format: 1
title: Uremia with fluid overload
source: model-written
knowledge: cardiology
note: |
  59 year old male; known diabetes; known hypertension; nausea, 2 weeks; fatigue; oliguria
  BP 172/98; leg edema; creatinine 7.8 mg/dL; BUN 110 mg/dL; K 5.9; HCO3 16; echo: EF 60%
expected:
  required: [renal_failure]
  acceptable: [anemia, hfpef, hypertensive_heart_disease]
