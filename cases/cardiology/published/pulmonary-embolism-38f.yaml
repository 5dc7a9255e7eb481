format: 1
title: "Pulmonary embolism after COVID-19"
source: >-
  github:hltfbk/E3C-Corpus data_collection/English/layer2/EN100715.json; The Pan African Medical
  Journal; doi:10.11604/pamj.2021.38.185.28015;
  https://www.panafrican-med-journal.com/content/article/38/185/full/. Licence: CC BY 4.0. A real
  patient; the findings are restated, and the expected answer is the source's diagnosis,
  model-labelled.
knowledge: cardiology
note: |
  38 year old female; obese, BMI 35; COVID-19 17 days ago, treated at home; sudden dyspnea
  alert; BP 127/80; HR 100; RR 30; SpO2 87% on air; crackles at left base; wheeze at left base
  heart exam normal; no signs of DVT; CXR: prominent pulmonary trunk; CXR: right basal opacity
  CXR: bilateral interstitial pattern; WBC 13.8; CRP 40 mg/L; troponin 60 ng/L (raised)
  D-dimer raised; creatinine 0.9 mg/dL; ECG: sinus tachycardia; ECG: incomplete RBBB
  ECG: anterior and inferior T inversion; ECG: S1Q3; echo: PA systolic 54 mmHg
  echo: dilated IVC
expected:
  required: [pulmonary_embolism]
  acceptable: [pulmonary_hypertension, cor_pulmonale, pneumonia]
