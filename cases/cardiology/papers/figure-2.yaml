format: 1
title: Long's example of cardiomyopathy with renal insufficiency
source: >-
  Long WJ, Medical diagnosis using a probabilistic causal network, Applied Artificial
  Intelligence 1989, Figure 2, as far as its text can be read.
knowledge: cardiology
known: [dilated_cardiomyopathy]
therapies: [loop_diuretic, digoxin]
findings:
  dyspnea: {effort: rest}
  nocturnal_dyspnea: true
  palpitations: true
  nausea: true
  vomiting: true
  crackles: {site: widespread}
  third_heart_sound: true
  systolic_murmur: {shape: ejection}
  hepatomegaly: true
  splenomegaly: true
  edema: {severity: mild}
  cool_extremities: true
  left_bundle_branch_block: true
  cxr_congestion: true
  urea_nitrogen: 42
  urea_creatinine_ratio: 30
expected:
  required: [dilated_cardiomyopathy, decompensated_heart_failure, prerenal_azotemia]
  acceptable: [renal_failure, digoxin_toxicity, cardiogenic_shock]
  listed: [renal_failure]
