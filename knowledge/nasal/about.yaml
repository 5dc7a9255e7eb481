format: 1
about:
  name: Nasal obstruction
  version: "1"
  scope: Children and adults seen by an ear, nose and throat service for a blocked nose
  source: model-estimated, and not reviewed by a clinician

sections:
  symptoms: {name: Symptoms, synonyms: [history, HPI], silence: 0.4}
  risks: {name: Risk factors, synonyms: [social history, exposures], silence: 0.5}
  known: {name: Known diagnoses, synonyms: [past history, PMH], silence: 0.5}
  therapies: {name: Therapies, synonyms: [medications, meds], silence: 0.8}
  examination: {name: Examination, synonyms: [exam, rhinoscopy, anterior rhinoscopy], silence: 0.5}
  endoscopy:
    name: Nasal endoscopy
    synonyms: [endoscopy, nasendoscopy, nasoendoscopy, scope]
    silence: 0.85
    cost: simple
    whole_test: true
    assumed_age: now
  laboratory: {name: Laboratory and allergy tests, synonyms: [labs, bloods], cost: simple}
  ct:
    name: CT of the sinuses
    synonyms: [CT, sinus CT, CT sinuses, imaging]
    silence: 0.85
    cost: costly
    whole_test: true
    assumed_age: now
  biopsy:
    name: Biopsy
    synonyms: [histology, pathology]
    silence: 0.95
    cost: invasive
    whole_test: true
