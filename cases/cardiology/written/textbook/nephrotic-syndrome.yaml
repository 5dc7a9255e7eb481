format: 1
title: Edema with frothy urine
source: model-written
knowledge: cardiology
note: |
  38 year old male; leg edema, 4 weeks; frothy urine; no dyspnea; periorbital edema; JVP normal
  lungs clear; albumin 1.8 g/dL; heavy proteinuria; cholesterol 390 mg/dL; creatinine 0.9 mg/dL
expected:
  required: [nephrotic_syndrome]
  acceptable: [glomerulonephritis]
