format: 1
title: "Constrictive pericarditis presenting as ascites"
source: >-
  https://scholarlycommons.henryford.com/nephrology_mtgabstracts/2/. Licence: none stated; facts
  only, restated. A real patient; the findings are restated, and the expected answer is the
  source's diagnosis, model-labelled.
knowledge: cardiology
note: |
  51 year old male; known diabetes; known end-stage renal disease; heavy alcohol use
  no cardiac history; abdominal swelling; ascites; no other signs of right heart failure
  no stigmata of liver disease; BUN raised; creatinine raised
  ultrasound: cirrhotic-looking liver; ascitic fluid: portal hypertension pattern
  echo: restrictive filling; echo: no pericardial effusion
expected:
  required: [constrictive_pericarditis]
  acceptable: [renal_failure]
