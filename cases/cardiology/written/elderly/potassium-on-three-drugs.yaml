format: 1
title: High potassium on guideline therapy
source: model-written
knowledge: cardiology
note: |
  78 year old male; known heart failure; known diabetes; known CKD; on spironolactone
  on lisinopril; on carvedilol; on furosemide; weakness, 2 days; no dyspnea; BP 108/62; HR 48
  lungs clear; JVP normal; K 7.1; creatinine 3.0 mg/dL, baseline 1.7; ECG: peaked T waves
expected:
  required: [diuretic_hyperkalemia]
  acceptable: [renal_failure, heart_block, diuretic_complication, hypovolemia,
    dilated_cardiomyopathy, hfpef, rate_drug_toxicity, ischemic_cardiomyopathy]
