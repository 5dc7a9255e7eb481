format: 1
title: Anemia on an anticoagulant
source: model-written
knowledge: cardiology
note: |
  81 year old male; known heart failure; known atrial fibrillation; known coronary disease
  on warfarin; on aspirin; on furosemide; on bisoprolol; exertional dyspnea, 2 weeks; fatigue
  melena; orthopnea; BP 118/58; HR 96, irregular; pallor; JVP raised; bibasal crackles
  leg edema; Hb 7.1 g/dL; BUN 48 mg/dL; creatinine 1.2 mg/dL; BNP 820 pg/mL
expected:
  required: [decompensated_heart_failure, anemia]
  acceptable: [hemorrhage, high_output_failure, hfpef, dilated_cardiomyopathy,
    ischemic_cardiomyopathy]
