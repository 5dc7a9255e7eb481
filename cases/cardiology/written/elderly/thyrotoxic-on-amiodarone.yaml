format: 1
title: Thyrotoxic on amiodarone
source: model-written
knowledge: cardiology
note: |
  75 year old male; known heart failure; known atrial fibrillation; old MI; on amiodarone
  on apixaban; on furosemide; weight loss, 2 months; palpitations; heat intolerance
  dyspnea, 2 weeks; orthopnea; BP 138/64; HR 128, irregular; tremor; JVP raised
  bibasal crackles; TSH 0.01 mU/L; ECG: atrial fibrillation, rapid
expected:
  required: [hyperthyroidism, decompensated_heart_failure]
  acceptable: [rapid_atrial_fibrillation, dilated_cardiomyopathy, high_output_failure,
    ischemic_cardiomyopathy]
