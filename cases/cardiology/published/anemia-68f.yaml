format: 1
title: "Acute heart failure from extreme iron-deficiency anemia"
source: >-
  https://www.koreamed.org/SearchBasic.php?RID=2144456. Licence: none stated; facts only,
  restated. A real patient; the findings are restated, and the expected answer is the source's
  diagnosis, model-labelled.
knowledge: cardiology
note: |
  68 year old female; habitual bloodletting; dyspnea; weakness; abdominal distension; HR 75
  Hb 1.4 g/dL; ECG: sinus rhythm; ECG: right axis deviation; ECG: poor R progression
  CXR: marked cardiomegaly; CXR: pulmonary edema; CXR: bilateral pleural effusions
  echo: dilated LV, reduced systolic function; echo: moderate pericardial effusion
expected:
  required: [anemia]
  acceptable: [heart_failure, high_output_failure, dilated_cardiomyopathy, pericardial_effusion]
