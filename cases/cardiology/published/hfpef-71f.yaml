format: 1
title: "HFpEF"
source: >-
  https://pmc.ncbi.nlm.nih.gov/articles/PMC9668806/figure/Figc. Licence: none stated; facts only,
  restated. A real patient; the findings are restated, and the expected answer is the source's
  diagnosis, model-labelled.
knowledge: cardiology
note: |
  71 year old female; obese, BMI 40; known diabetes; chronic dyspnea, worsening, NYHA II-III
  no signs of congestion; no edema; ECG: atrial fibrillation, normal rate; NT-proBNP 1190 pg/mL
  echo: EF 60%; echo: concentric LV remodeling; left atrium dilated
  stress perfusion: no ischemia
expected:
  required: [hfpef]
  acceptable: [atrial_fibrillation, heart_failure]
