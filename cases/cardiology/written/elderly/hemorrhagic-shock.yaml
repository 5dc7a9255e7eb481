format: 1
title: Shock from a bleeding ulcer
source: model-written
knowledge: cardiology
note: |
  77 year old male; known atrial fibrillation; known coronary disease; on rivaroxaban
  on naproxen; on metoprolol; melena, 2 days; hematemesis; syncope; BP 74/46; HR 112, irregular
  pallor; cold clammy skin; flat neck veins; lungs clear; Hb 6.2 g/dL; BUN 64 mg/dL
  creatinine 1.3 mg/dL; lactate 4.5 mmol/L
expected:
  required: [hypovolemic_shock, hemorrhage]
  acceptable: [hypovolemia, anemia, renal_failure, rapid_atrial_fibrillation]
