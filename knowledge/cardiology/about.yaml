format: 1

about:
  name: Cardiology
  version: "1.2"
  scope: Adults who come to hospital with a disease that causes or resembles heart failure
  source: Model-estimated, and fitted to model-written and published cases; not reviewed by a clinician

# Silence is modest for findings, because notes are terse and reports are often quoted in part.
# Findings that nobody would leave out, such as chest pain or ST elevation, set their own.
sections:
  symptoms:
    name: Symptoms
    synonyms: [history, HPI, presenting complaint, complaints, review of systems, ROS]
    silence: 0.25
  known:
    name: Known diagnoses
    synonyms: [past history, past medical history, PMH, PMHx, background, comorbidities]
    silence: 0.86
  risks:
    name: Risk factors and triggers
    synonyms: [risk factors, social history, exposures]
    silence: 0.78
  therapies:
    name: Medications
    synonyms: [therapies, meds, drugs, drug history, treatment, Rx]
    silence: 0.81
  devices:
    name: Devices and operations
    synonyms: [surgical history, procedures]
    silence: 0.61
  acute_care:
    name: Acute treatment given
    silence: 0.68
  vitals:
    name: Vital signs
    synonyms: [vitals, observations, obs]
  examination:
    name: Examination
    synonyms: [exam, physical exam, physical examination, on examination, O/E, auscultation]
    silence: 0.25
  ecg:
    name: ECG
    synonyms: [EKG, electrocardiogram, 12-lead ECG, telemetry, monitor, Holter, rhythm strip]
    silence: 0.45
    cost: simple
    whole_test: true
    assumed_age: now
  chest_film:
    name: Chest film
    synonyms: [CXR, chest X-ray, chest radiograph, X-ray, radiograph, chest imaging]
    silence: 0.5
    cost: simple
    whole_test: true
    assumed_age: now
  laboratory:
    name: Laboratory
    synonyms: [labs, lab, bloods, blood tests, chemistry, serology]
    cost: simple
  blood_gas:
    name: Blood gases
    synonyms: [ABG, arterial blood gas, blood gas, gases]
    cost: simple
    whole_test: true
  urine:
    name: Urine
    synonyms: [urinalysis, UA, dipstick, urine dipstick, urine microscopy, urine sediment]
    silence: 0.4
    cost: simple
    whole_test: true
  echo:
    name: Echocardiogram
    synonyms: [echocardiography, TTE, TEE, TOE, bedside echo, cardiac ultrasound, Doppler]
    silence: 0.25
    cost: costly
    whole_test: true
    assumed_age: now
  ultrasound:
    name: Ultrasound
    synonyms: [US, sonography, POCUS, lung ultrasound, leg ultrasound, abdominal ultrasound,
      renal ultrasound, duplex]
    cost: simple
  ct:
    name: Chest CT
    synonyms: [CT, CT chest, CTPA, CTA, CT angiogram, CT angiography, HRCT, computed tomography]
    silence: 0.3
    cost: costly
    whole_test: true
    assumed_age: now
  mri:
    name: Cardiac MRI
    synonyms: [MRI, CMR, cardiac MR]
    silence: 0.3
    cost: costly
    whole_test: true
    assumed_age: now
  lung_function:
    name: Lung function
    synonyms: [spirometry, PFT, PFTs, pulmonary function, pulmonary function tests]
    silence: 0.4
    cost: simple
    whole_test: true
  pleural_fluid:
    name: Pleural fluid
    synonyms: [thoracentesis fluid, pleural tap]
    cost: costly
  special_tests:
    name: Other tests
    synonyms: [nuclear scan, scintigraphy, biopsy]
    cost: costly
  angiography:
    name: Coronary angiogram
    synonyms: [angiogram, coronary angiography, left heart catheterization, ventriculogram]
    silence: 0.3
    cost: invasive
    whole_test: true
    assumed_age: now
  catheter:
    name: Right heart catheter
    synonyms: [cath, catheterization, cardiac catheterization, right heart catheterization, RHC,
      Swan-Ganz, PA catheter, hemodynamics]
    silence: 0.2
    cost: invasive
    whole_test: true
    assumed_age: now
