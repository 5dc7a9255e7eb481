format: 1
title: "Digoxin toxicity from acute renal failure"
source: >-
  http://emdaily1.cooperhealth.org/content/critical-cases-digoxin-toxicity. Licence: none stated;
  facts only, restated. A real patient; the findings are restated, and the expected answer is the
  source's diagnosis, model-labelled.
knowledge: cardiology
note: |
  76 year old female; known systolic heart failure; known atrial fibrillation
  known CKD stage 3; on digoxin; daily alcohol; weakness and fatigue, 1 week; diarrhea
  poor oral intake; no fever; no chest pain; no dyspnea; no nausea; no oliguria; BP 110/58
  HR 55, irregular; T 36.6 C; RR 16; SpO2 95%; alert; pallor; dry mucosae; JVP raised
  systolic murmur 4/6; bilateral crackles; non-pitting leg edema; ECG: slow atrial fibrillation
  ECG: anteroseptal T inversion; echo: EF reduced; echo: small pericardial effusion
  Hb 6.5 g/dL; K 6.2; creatinine 10.7 mg/dL, baseline 1.7; BUN 64 mg/dL
expected:
  required: [digoxin_toxicity, renal_failure]
  acceptable: [atrial_fibrillation, heart_failure, dilated_cardiomyopathy, anemia, pericardial_effusion]
