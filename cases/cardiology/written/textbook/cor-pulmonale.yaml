format: 1
title: Swollen legs in advanced lung disease
source: model-written
knowledge: cardiology
note: |
  71 year old female; known COPD; on home oxygen; leg edema, 2 months; no orthopnea; SpO2 86%
  cyanosis; JVP raised; parasternal heave; loud P2; hepatomegaly; no crackles; PaCO2 58 mmHg
  ECG: right ventricular hypertrophy; echo: RV dilated; echo: EF 60%
expected:
  required: [cor_pulmonale]
  acceptable: [pulmonary_hypertension, tricuspid_regurgitation, copd_exacerbation]
