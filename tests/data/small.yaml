# A small knowledge base that uses every construct. Its numbers are for tests alone.
format: 1
about: {name: Small, version: "1", scope: Test patients, source: model-estimated}

sections:
  symptoms: {name: Symptoms, silence: 0.3}
  vitals: {name: Vital signs}
  known: {name: Known diagnoses, silence: 0.7}
  therapies: {name: Therapies, silence: 0.9}
  examination: {name: Examination, synonyms: [exam], silence: 0.5}
  laboratory: {name: Laboratory, cost: simple}
  echo: {name: Echocardiogram, synonyms: [TTE], silence: 0.9, cost: costly, whole_test: true, assumed_age: now}

states:
  smoker: {name: Smoker, kind: risk, prior: 0.3}
  furosemide:
    name: Furosemide
    kind: therapy
    synonyms: [Lasix]
    prior: 0.03
    causes: {cardiomyopathy: 0.5}
  cardiomyopathy:
    name: Cardiomyopathy
    diagnostic: true
    prior: 0.03
    tempo: {days: 0.1, weeks: 0.4, months: 0.4, years: 0.1}
    develops_over: 1 year
    usually_known: 0.6
  infarct:
    name: Acute infarct
    diagnostic: true
    prior: {p: 0.04, by: age, at: {30: 0.003, 70: 0.06}, scaled: {male: 1.5, smoker and age < 60: 3}}
    tempo: {minutes: 0.2, hours: 0.6, days: 0.2}
    develops_over: 1 day
    danger: {threshold: 0.02, settled_by: [troponin]}
    together: [{p: 0.4, effects: [sweating, nausea]}]
  aortic_stenosis:
    name: Aortic stenosis
    diagnostic: true
    prior: 0.02
    tempo: {weeks: 0.2, months: 0.6, years: 0.2}
    develops_over: 8 years
  severe_aortic_stenosis:
    name: Severe aortic stenosis
    grade_of: aortic_stenosis
    causes: {aortic_stenosis: 0.4}
    develops_over: 2 years
  mitral_regurgitation: {name: Mitral regurgitation, diagnostic: true, prior: 0.02, causes: {cardiomyopathy: 0.2}}
  low_output:
    name: Low cardiac output
    syndrome: heart failure
    causes: {cardiomyopathy: 0.7, infarct: 0.3, severe_aortic_stenosis: 0.5}
    worsened_by: {high_volume: 0.1}
  high_volume:
    name: High blood volume
    syndrome: heart failure
    causes:
      low_output: 0.6
      mitral_regurgitation: {p: 0.5, when: [infarct]}
    corrected_by: {furosemide: 0.4}

groups:
  valve_disease: {name: Valve disease, any_of: [aortic_stenosis, mitral_regurgitation]}

findings:
  dyspnea: {name: Dyspnea, section: symptoms, synonyms: [SOB], prior: 0.1, causes: {high_volume: 0.8, low_output: 0.4}}
  chest_pain: {name: Chest pain, section: symptoms, importance: grave, prior: 0.05, causes: {infarct: 0.85, severe_aortic_stenosis: 0.3}}
  sweating: {name: Sweating, section: symptoms, prior: 0.03, causes: {infarct: 0.1}}
  nausea: {name: Nausea, section: symptoms, importance: minor, prior: 0.08, causes: {infarct: 0.1}}
  edema:
    name: Leg edema
    section: examination
    prior: 0.04
    details:
      severity: {values: {mild: [trace, 1+], severe: [gross, 3+]}, usual: {mild: 0.85}}
    causes:
      high_volume: {p: 0.7, onset: 1 day, details: {severity: {mild: 0.4}}}
  systolic_murmur:
    name: Systolic murmur
    section: examination
    repeatable: true
    prior: 0.08
    details:
      shape: {values: {ejection: [crescendo-decrescendo], holosystolic: [pansystolic]}, usual: {ejection: 0.9}}
      radiation: {values: {neck: [carotids], axilla: [], nowhere: []}, usual: {nowhere: 0.94}}
    causes:
      aortic_stenosis: {p: 0.95, details: {shape: {ejection: 0.95}, radiation: {neck: 0.7, nowhere: 0.28}}}
      mitral_regurgitation: {p: 0.8, details: {shape: {holosystolic: 0.85}, radiation: {axilla: 0.6, nowhere: 0.38}}}
  systolic_pressure:
    name: Systolic pressure
    section: vitals
    measure:
      unit: mmHg
      plausible: [30, 320]
      normal_range: [100, 140]
      bands: [85, 100, 140]
      normal: [0.005, 0.045, 0.6, 0.35]
      given: {low_output: [0.15, 0.25, 0.5, 0.1]}
  troponin:
    name: Troponin
    section: laboratory
    measure:
      unit: ng/L
      other_units: {ng/mL: 1000}
      plausible: [0, 500000]
      normal_range: [0, 14]
      bands: [14, 100, 1000]
      normal: [0.85, 0.14, 0.009, 0.001]
      given:
        infarct: [0.03, 0.17, 0.35, 0.45]
        low_output: [0.4, 0.5, 0.09, 0.01]
      adjusted: {age > 75: {times: 0.7}}
  troponin_change:
    name: Change in troponin
    measure:
      derived: {how: change, of: [troponin]}
      plausible: [0, 100000]
      normal_range: [0.8, 1.2]
      bands: [0.8, 1.2]
      normal: [0.05, 0.9, 0.05]
      given: {infarct: [0.1, 0.1, 0.8]}
  echo_aortic_stenosis:
    name: Aortic stenosis on echo
    section: echo
    choice:
      values: {none: [], mild: [], severe: [critical]}
      normal: [0.997, 0.0029, 0.0001]
      given:
        severe_aortic_stenosis: [0.005, 0.015, 0.98]
        aortic_stenosis: [0.03, 0.95, 0.02]
  flail_leaflet: {name: Flail leaflet, section: echo, specific_to: mitral_regurgitation, prior: 0.0001, causes: {mitral_regurgitation: 0.1}}
