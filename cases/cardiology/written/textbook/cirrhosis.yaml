format: 1
title: Ascites with flat neck veins
source: model-written
knowledge: cardiology
note: |
  56 year old male; heavy alcohol use; abdominal distension, 2 months; no orthopnea; jaundice
  spider nevi; ascites; leg edema; JVP normal; lungs clear; albumin 2.3 g/dL; INR 1.8
  platelets 78
expected:
  required: [cirrhosis]
  acceptable: [anemia]
