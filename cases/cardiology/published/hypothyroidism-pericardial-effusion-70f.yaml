format: 1
title: "Pericardial effusion from primary hypothyroidism"
source: >-
  https://authorea.com/users/330593/articles/457383. Licence: none stated; facts only, restated. A
  real patient; the findings are restated, and the expected answer is the source's diagnosis,
  model-labelled. Caveat: thyroid tests and echo withheld.
knowledge: cardiology
note: |
  70 year old female; known COPD; chronic arthritis; dyspnea, 1 month; weakness; bradycardia
  SpO2 80%; no acute distress; muffled heart sounds; JVP raised
  generalized myxedematous swelling; pancytopenia with macrocytosis; chemistry normal
  BNP 133 pg/mL; CXR: cardiomegaly; CXR: pulmonary congestion
expected:
  required: [hypothyroidism, pericardial_effusion]
  acceptable: [copd, anemia]
