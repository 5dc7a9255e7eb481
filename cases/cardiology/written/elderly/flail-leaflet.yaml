format: 1
title: A chord gives way
source: model-written
knowledge: cardiology
note: |
  76 year old male; known mitral prolapse; known hypertension; on lisinopril
  sudden dyspnea, 1 day; orthopnea; no chest pain; no fever; BP 116/72; HR 110; RR 28
  holosystolic murmur 4/6 at apex radiating to axilla; S3; bilateral crackles; no leg edema
  troponin T 22 ng/L; ECG: sinus tachycardia; CXR: pulmonary edema; CXR: normal heart size
  echo: EF 70%
expected:
  required: [mitral_regurgitation, heart_failure]
  acceptable: [pulmonary_hypertension, hfpef, chordal_rupture]
