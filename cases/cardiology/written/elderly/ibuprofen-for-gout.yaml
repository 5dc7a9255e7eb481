format: 1
title: Ibuprofen for gout
source: model-written
knowledge: cardiology
note: |
  79 year old male; known heart failure; known CKD; known hypertension; on furosemide
  on ramipril; on bisoprolol; on ibuprofen; leg edema, 10 days; weight gain; exertional dyspnea
  no fever; no chest pain; BP 158/86; HR 74; JVP raised; bibasal crackles
  creatinine 2.3 mg/dL, baseline 1.5; K 5.4; BNP 980 pg/mL; ECG: sinus rhythm
expected:
  required: [decompensated_heart_failure, nsaid_fluid_retention]
  acceptable: [renal_failure, hfpef, hypertensive_heart_disease, dilated_cardiomyopathy,
    ischemic_cardiomyopathy]
