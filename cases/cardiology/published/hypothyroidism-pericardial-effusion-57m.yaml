format: 1
title: "Hypothyroidism (Hashimoto) with moderate pericardial effusion"
source: >-
  github:ncbi-nlp/MedCalc-Bench dataset/test_data.csv, row 560, note pmc-6530099-1. Licence: CC
  BY-SA 4.0. A real patient; the findings are restated, and the expected answer is the source's
  diagnosis, model-labelled. Caveat: an earlier untreated diagnosis of hypothyroidism and the
  thyroid tests are withheld.
knowledge: cardiology
note: |
  57 year old male; dyspnea, several days; nausea; dizziness; limb aches
  cold intolerance, weeks; slowed speech and movement; weight gain 2 kg in a year
  on rosuvastatin; dry skin; diffuse nontender goiter; puffy face; periorbital edema; leg edema
  JVP raised; BP 114/82; HR 52; RR 20; T 37.1 C; muffled heart sounds; no crackles
  BUN 19 mg/dL; creatinine 1.5 mg/dL; CK 9300 U/L; AST 278 U/L; ALT 357 U/L
  troponin I 0.057 ng/mL (mildly raised); CXR: cardiomegaly; CXR: no infiltrate
  ECG: sinus bradycardia; ECG: low voltage; echo: EF 55-60%
expected:
  required: [hypothyroidism, pericardial_effusion]
