format: 1
title: "Severe MR from perforated prolapsing leaflet, one-sided pulmonary edema"
source: >-
  github:ncbi-nlp/MedCalc-Bench dataset/test_data.csv, row 504, note pmc-3870642-1. Licence: CC
  BY-SA 4.0. A real patient; the findings are restated, and the expected answer is the source's
  diagnosis, model-labelled. Caveat: earlier moderate MR withheld.
knowledge: cardiology
note: |
  57 year old male; known hypertension; known mitral prolapse; nonsmoker; no medications
  dyspnea, 3 weeks, progressive; hemoptysis, 3 weeks; no wheeze; no fever; no chest pain
  BP 146/80; HR 116; RR 34; T 37.3 C; SpO2 96% on 3 L oxygen; accessory muscle use
  coarse crackles on right; holosystolic murmur 3/6 at apex; warm limbs; no leg edema; WBC 12.7
  Na 143; K 4.6; BUN 40 mg/dL; creatinine 1.5 mg/dL; ALT 127 U/L; pH 7.44; PaCO2 31 mmHg
  PaO2 84 mmHg; CXR: right-sided fluffy infiltrates; blood cultures negative; echo: EF 70%
expected:
  required: [mitral_regurgitation]
  acceptable: [mitral_prolapse, heart_failure, pulmonary_hypertension, hypertension, tricuspid_regurgitation, renal_failure]
