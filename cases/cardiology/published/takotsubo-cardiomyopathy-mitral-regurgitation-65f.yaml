format: 1
title: "Apical ballooning with outflow obstruction and severe MR"
source: >-
  github:hltfbk/E3C-Corpus data_collection/English/layer3/EN119448.json; Journal of cardiothoracic
  surgery; doi:10.1186/1749-8090-2-14; https://pubmed.ncbi.nlm.nih.gov/17313686. Licence: CC BY. A
  real patient; the findings are restated, and the expected answer is the source's diagnosis,
  model-labelled. Caveat: thin (abstract only).
knowledge: cardiology
note: |
  65 year old female; presented as anterior MI, thrombolysed
  acute pulmonary edema 4 hours later; new systolic murmur; hemodynamically unstable
  coronary angiogram: no obstruction
expected:
  required: [takotsubo_cardiomyopathy, mitral_regurgitation]
  acceptable: [heart_failure, cardiogenic_shock]
