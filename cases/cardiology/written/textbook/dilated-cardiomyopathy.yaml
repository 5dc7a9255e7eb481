format: 1
title: A big, weak heart at forty
source: model-written
knowledge: cardiology
note: |
  42 year old male; heavy alcohol use; exertional dyspnea, 4 months; orthopnea
  paroxysmal nocturnal dyspnea; no chest pain; BP 104/76; HR 104; JVP raised; displaced apex; S3
  bibasal crackles; leg edema; ECG: LBBB; CXR: cardiomegaly; echo: EF 22%; echo: LV dilated
expected:
  required: [dilated_cardiomyopathy]
  acceptable: [mitral_regurgitation, alcoholic_cardiomyopathy]
