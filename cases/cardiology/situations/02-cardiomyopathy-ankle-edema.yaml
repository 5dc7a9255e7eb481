format: 1
title: Mild ankle edema in a known cardiomyopathy
source: model-written
knowledge: cardiology
age: 60
sex: male
known: [dilated_cardiomyopathy]
findings:
  edema: {severity: mild}
expected:
  required: [heart_failure]
  unlikely: [renal_failure, nephrotic_syndrome, cirrhosis]
