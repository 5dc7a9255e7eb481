format: 1
states:
  # Rhinitis
  allergic_rhinitis:
    name: Allergic rhinitis
    diagnostic: true
    synonyms: [hay fever, hayfever]
    prior: {p: 0.2, by: age, at: {2: 0.06, 15: 0.27, 40: 0.2, 75: 0.07}, scaled: {family allergic_rhinitis or family atopy or family asthma: 2}}
    causes: {atopy: 0.35}
    tempo: {days: 0.03, weeks: 0.12, months: 0.25, years: 0.6}
    usually_known: 0.4
  nonallergic_rhinitis:
    name: Nonallergic rhinitis
    diagnostic: true
    synonyms: [vasomotor rhinitis, idiopathic rhinitis]
    prior: {p: 0.1, by: age, at: {10: 0.02, 40: 0.11, 75: 0.18}, scaled: {female: 1.4}}
    causes: {pregnancy: 0.6, congesting_drug: 0.2}
    tempo: {weeks: 0.1, months: 0.35, years: 0.55}
  rhinitis_medicamentosa:
    name: Rhinitis medicamentosa
    diagnostic: true
    synonyms: [rebound congestion]
    causes: {decongestant_spray: 0.7}
    tempo: {weeks: 0.2, months: 0.5, years: 0.3}
  viral_rhinitis:
    name: Common cold
    diagnostic: true
    synonyms: [viral rhinitis, viral rhinosinusitis, URTI]
    prior: 0.06
    tempo: {hours: 0.04, days: 0.88, weeks: 0.08}
    develops_over: 4 days
  atrophic_rhinitis:
    name: Atrophic rhinitis
    diagnostic: true
    synonyms: [ozena, empty nose syndrome]
    prior: {p: 0.003, scaled: {female: 2}}
    causes: {turbinate_surgery: 0.15}
    tempo: {months: 0.2, years: 0.8}
    develops_over: 3 years

  # Sinusitis
  acute_bacterial_sinusitis:
    name: Acute bacterial rhinosinusitis
    diagnostic: true
    synonyms: [acute sinusitis]
    prior: 0.03
    causes: {viral_rhinitis: 0.05, dental_work: 0.03, immunosuppression: 0.12}
    tempo: {days: 0.45, weeks: 0.55}
    develops_over: 1 week
    together: [{p: 0.7, effects: [purulent_discharge, facial_pain, fever], at_least: 2}]
  chronic_sinusitis:
    name: Chronic rhinosinusitis without polyps
    diagnostic: true
    synonyms: [chronic sinusitis, CRS, CRSsNP]
    prior: {p: 0.1, by: age, at: {5: 0.03, 30: 0.11}, scaled: {smoker: 1.6, asthma: 1.5, immunosuppression: 2}}
    causes: {cystic_fibrosis: 0.5, dental_work: 0.06}
    corrected_by: {nasal_polyposis: 1.0, allergic_fungal_sinusitis: 1.0}
    tempo: {weeks: 0.03, months: 0.47, years: 0.5}
    develops_over: 1 year
    together: [{p: 0.6, effects: [purulent_discharge, postnasal_drip, facial_pain, smell_loss], at_least: 2}]
  nasal_polyposis:
    name: Chronic rhinosinusitis with polyps
    diagnostic: true
    synonyms: [nasal polyposis, CRSwNP]
    prior: {p: 0.07, by: age, at: {10: 0.003, 25: 0.04, 50: 0.1}, scaled: {male: 1.5}}
    causes: {cystic_fibrosis: 0.45}
    corrected_by: {allergic_fungal_sinusitis: 1.0}
    tempo: {weeks: 0.02, months: 0.33, years: 0.65}
    develops_over: 2 years
  fungus_ball:
    name: Sinus fungus ball
    diagnostic: true
    synonyms: [mycetoma, aspergilloma]
    prior: {p: 0.008, by: age, at: {15: 0.0005, 60: 0.014}, scaled: {female: 1.8, dental_work: 3}}
    tempo: {weeks: 0.08, months: 0.57, years: 0.35}
    develops_over: 2 years
  allergic_fungal_sinusitis:
    name: Allergic fungal rhinosinusitis
    diagnostic: true
    synonyms: [AFRS]
    prior: {p: 0.004, by: age, at: {5: 0.0005, 22: 0.008, 65: 0.001}, scaled: {atopy or allergic_rhinitis: 3}}
    tempo: {months: 0.45, years: 0.55}
    develops_over: 1 year
  invasive_fungal_sinusitis:
    name: Acute invasive fungal rhinosinusitis
    diagnostic: true
    synonyms: [mucormycosis]
    prior: {p: 0.00005, scaled: {diabetes: 15}}
    causes: {ketoacidosis: 0.2, immunosuppression: 0.03}
    tempo: {hours: 0.05, days: 0.7, weeks: 0.25}
    develops_over: 3 days
    danger: {threshold: 0.01, settled_by: [black_eschar, invasive_hyphae]}

  # Structure
  septal_deviation:
    name: Deviated septum
    diagnostic: true
    synonyms: [DNS]
    note: Only a deviation that obstructs.
    prior: {p: 0.16, by: age, at: {4: 0.02, 20: 0.18}, scaled: {male: 1.3}}
    causes: {old_injury: 0.35, nasal_fracture: 0.3}
    tempo: {days: 0.02, weeks: 0.02, months: 0.11, years: 0.85}
    develops_over: 15 years
  nasal_valve_collapse:
    name: Nasal valve collapse
    diagnostic: true
    prior: {p: 0.025, by: age, at: {12: 0.003, 40: 0.025, 75: 0.05}}
    causes: {rhinoplasty: 0.35}
    tempo: {months: 0.2, years: 0.8}
    develops_over: 5 years
  adenoid_hypertrophy:
    name: Adenoid hypertrophy
    diagnostic: true
    prior: {p: 0.05, by: age, at: {1: 0.2, 5: 0.5, 12: 0.15, 20: 0.015, 45: 0.002}}
    tempo: {weeks: 0.04, months: 0.46, years: 0.5}
    develops_over: 1 year
  choanal_atresia:
    name: Choanal atresia
    diagnostic: true
    prior: {p: 0.0006, by: age, at: {0: 0.05, 3: 0.004, 20: 0.0003}, scaled: {female: 1.6}}
    tempo: {days: 0.05, weeks: 0.03, months: 0.07, years: 0.85}
    develops_over: 100 years
  foreign_body:
    name: Foreign body or rhinolith
    diagnostic: true
    prior: {p: 0.005, by: age, at: {1: 0.04, 3: 0.12, 8: 0.015, 16: 0.001}}
    tempo: {hours: 0.15, days: 0.35, weeks: 0.3, months: 0.12, years: 0.08}
    develops_over: 2 weeks
    danger: {threshold: 0.1, settled_by: [object_seen]}
    together: [{p: 0.55, effects: [foul_smell, purulent_discharge]}]
  nasal_fracture:
    name: Nasal fracture
    diagnostic: true
    synonyms: [broken nose]
    prior: 0.0002
    causes: {recent_injury: 0.6}
    tempo: {minutes: 0.03, hours: 0.35, days: 0.55, weeks: 0.07}
    develops_over: 3 days
  septal_hematoma:
    name: Septal hematoma or abscess
    diagnostic: true
    synonyms: [septal hematoma, septal abscess]
    prior: 0.0001
    causes:
      recent_injury: {p: 0.05, scaled: {age < 14: 2, anticoagulant: 3}}
    tempo: {hours: 0.25, days: 0.68, weeks: 0.07}
    develops_over: 2 days
    danger: {threshold: 0.02, settled_by: [septal_swelling]}

  # Benign growths
  antrochoanal_polyp:
    name: Antrochoanal polyp
    diagnostic: true
    synonyms: [Killian polyp]
    prior: {p: 0.007, by: age, at: {3: 0.002, 18: 0.014, 60: 0.003}}
    tempo: {weeks: 0.05, months: 0.55, years: 0.4}
    develops_over: 1 year
  inverted_papilloma:
    name: Inverted papilloma
    diagnostic: true
    synonyms: [Schneiderian papilloma]
    prior: {p: 0.005, by: age, at: {15: 0.0002, 55: 0.007}, scaled: {male: 2.5}}
    tempo: {weeks: 0.03, months: 0.52, years: 0.45}
    develops_over: 2 years
  angiofibroma:
    name: Juvenile angiofibroma
    diagnostic: true
    synonyms: [JNA, juvenile nasopharyngeal angiofibroma]
    prior: {p: 0.0004, by: age, at: {5: 0.00005, 14: 0.004, 20: 0.002, 32: 0.00003}, scaled: {female: 0.005, male: 2}}
    tempo: {weeks: 0.08, months: 0.72, years: 0.2}
    develops_over: 1 year
    danger: {threshold: 0.02, settled_by: [pterygopalatine_widening]}

  # Cancer and vasculitis
  sinonasal_carcinoma:
    name: Sinonasal carcinoma
    diagnostic: true
    synonyms: [sinonasal cancer, maxillary cancer]
    prior:
      p: 0.0015
      by: age
      at: {20: 0.00005, 45: 0.001, 70: 0.004}
      scaled: {male: 1.6, smoker: 2, wood_dust: 8, smoker and wood_dust: 1.5}
    causes: {inverted_papilloma: 0.07}
    tempo: {weeks: 0.2, months: 0.72, years: 0.08}
    develops_over: 6 months
    danger: {threshold: 0.02, settled_by: [bone_destruction, carcinoma_cells]}
  nasopharyngeal_carcinoma:
    name: Nasopharyngeal carcinoma
    diagnostic: true
    synonyms: [NPC, nasopharyngeal cancer]
    prior:
      p: 0.001
      by: age
      at: {8: 0.00003, 25: 0.0004, 50: 0.001}
      scaled:
        male: 2
        endemic_ancestry: 15
        family nasopharyngeal_carcinoma: 5
        2 of endemic_ancestry, smoker, family nasopharyngeal_carcinoma: 1.5
    tempo: {weeks: 0.2, months: 0.72, years: 0.08}
    develops_over: 6 months
    danger: {threshold: 0.02, settled_by: [nasopharyngeal_mass, ebv_dna]}
  nasal_lymphoma:
    name: NK/T-cell lymphoma
    diagnostic: true
    synonyms: [nasal lymphoma]
    prior: {p: 0.0004, by: age, at: {10: 0.00003, 45: 0.0005}, scaled: {male: 1.7, endemic_ancestry: 5}}
    tempo: {weeks: 0.3, months: 0.65, years: 0.05}
    develops_over: 3 months
    danger: {threshold: 0.02, settled_by: [lymphoma_cells]}
    together: [{p: 0.3, effects: [fever, night_sweats, weight_loss], at_least: 2}]
  granulomatosis:
    name: Granulomatosis with polyangiitis
    diagnostic: true
    synonyms: [GPA, Wegener granulomatosis]
    prior: {p: 0.0015, by: age, at: {10: 0.0002, 50: 0.002}}
    tempo: {weeks: 0.25, months: 0.65, years: 0.1}
    danger: {threshold: 0.02, settled_by: [anca, hematuria]}

groups:
  malignancy:
    name: Cancer of the nose or nasopharynx
    any_of: [sinonasal_carcinoma, nasopharyngeal_carcinoma, nasal_lymphoma]
