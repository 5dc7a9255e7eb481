format: 1
title: Shock in a dialysis patient
source: model-written
knowledge: cardiology
note: |
  73 year old male; known end-stage renal disease; known atrial fibrillation; known diabetes
  on warfarin; dyspnea, 5 days; pleuritic chest pain; BP 78/60; HR 118; JVP raised
  muffled heart sounds; pulsus paradoxus 20 mmHg; cool extremities; lungs clear
  lactate 3.6 mmol/L; ECG: low voltage; CXR: cardiomegaly
expected:
  required: [cardiac_tamponade, obstructive_shock]
  acceptable: [pericardial_effusion, pericarditis, anemia, rapid_atrial_fibrillation]
