format: 1
title: "Hydrochlorothiazide-induced hyponatremia"
source: >-
  http://paper.researchbib.com/?action=viewPaperDetails&paperid=395635. Licence: none stated;
  facts only, restated. A real patient; the findings are restated, and the expected answer is the
  source's diagnosis, model-labelled. Caveat: thin (abstract only).
knowledge: cardiology
note: |
  63 year old female; on hydrochlorothiazide; drowsy; confused; repeated vomiting; euvolemic
  Na 106; chloride low; D-dimer raised
expected:
  required: [diuretic_complication]
