format: 1
findings:
  temperature:
    name: Temperature
    section: examination
    synonyms: [T, temp]
    replaces: [fever]
    measure:
      unit: C
      other_units: {F: {times: 0.5556, plus: -17.78}}
      plausible: [30, 44]
      normal_range: [36, 37.7]
      bands: [36, 37.7, 38.5]
      normal: [0.02, 0.97, 0.008, 0.002]
      given:
        invasive_fungal_sinusitis: [0.02, 0.28, 0.3, 0.4]
        systemic_inflammation: [0.01, 0.49, 0.32, 0.18]
  swollen_turbinates:
    name: Swollen turbinates
    section: examination
    synonyms: [turbinate hypertrophy, enlarged turbinates, turbinates swollen, boggy turbinates]
    prior: 0.06
    details:
      color: {values: {pale: [bluish], red: [erythematous, beefy red], pink: []}, usual: {pale: 0.12, red: 0.45}}
    causes:
      mucosal_swelling: 0.65
      allergic_rhinitis: {p: 0.6, details: {color: {pale: 0.85, red: 0.05}}}
      rhinitis_medicamentosa: {p: 0.7, details: {color: {pale: 0.05, red: 0.88}}}
      septal_deviation: 0.2
  decongestant_response:
    name: Opening with a decongestant
    section: examination
    synonyms: [improves with decongestant, response to decongestant]
    silence: 0
    prior: 0.08
    causes: {mucosal_swelling: 0.85}
    corrected_by: {rhinitis_medicamentosa: 0.6, bilateral_polyps: 0.6, one_sided_mass: 0.7}
  allergic_shiners:
    name: Allergic shiners or nasal crease
    section: examination
    synonyms: [allergic shiners, nasal crease]
    importance: minor
    prior: 0.01
    causes: {allergic_rhinitis: 0.25}
  septum_deviated:
    name: Bent septum
    section: examination
    synonyms: [septum deviated, septal spur]
    prior: 0.12
    causes: {septal_deviation: 0.96}
  septal_swelling:
    name: Soft swelling of the septum
    section: examination
    synonyms: [fluctuant septal swelling, boggy septal swelling, septal swelling]
    importance: grave
    silence: 0.9
    specific_to: septal_hematoma
    prior: 0.0001
    causes: {septal_hematoma: 0.96}
  septal_perforation:
    name: Septal perforation
    section: examination
    synonyms: [perforated septum]
    prior: 0.005
    causes: {cartilage_loss: 0.8}
  saddle_nose:
    name: Saddle nose
    section: examination
    synonyms: [saddle deformity, saddle nose deformity]
    prior: 0.001
    causes: {cartilage_loss: 0.25, granulomatosis: 0.1, old_injury: 0.02}
  crooked_nose:
    name: Crooked nose
    section: examination
    synonyms: [nasal deformity, deviated nasal bridge]
    prior: 0.02
    causes: {nasal_fracture: 0.7, old_injury: 0.25, septal_deviation: 0.12}
  crepitus:
    name: Crepitus or mobile nasal bones
    section: examination
    synonyms: [crepitus, mobile nasal bones]
    specific_to: nasal_fracture
    prior: 0.0001
    causes: {nasal_fracture: 0.45}
  bruising:
    name: Bruising of the nose or eyelids
    section: examination
    synonyms: [bruising, periorbital bruising, periorbital ecchymosis, black eyes]
    prior: 0.001
    causes: {nasal_fracture: 0.7, recent_injury: 0.25}
  sidewall_collapse:
    name: Sidewall collapse on inspiration
    section: examination
    synonyms: [alar collapse, sidewall collapse]
    prior: 0.008
    causes: {nasal_valve_collapse: 0.85}
  cottle_sign:
    name: Cottle sign
    section: examination
    synonyms: [Cottle maneuver, Cottle test]
    silence: 0.2
    prior: 0.06
    causes: {nasal_valve_collapse: 0.92, septal_deviation: 0.25}
  crusting:
    name: Crusting
    section: examination
    synonyms: [crusts, nasal crusting, green crusts]
    prior: 0.025
    causes: {atrophic_rhinitis: 0.95, granulomatosis: 0.6, tissue_necrosis: 0.55, cartilage_loss: 0.4}
  sinus_tenderness:
    name: Sinus tenderness
    section: examination
    synonyms: [maxillary tenderness, frontal tenderness]
    prior: 0.02
    causes: {acute_bacterial_sinusitis: 0.55, sinus_infection: 0.12, invasive_fungal_sinusitis: 0.4}
  facial_swelling:
    name: Swelling of the cheek or nose
    section: examination
    synonyms: [facial swelling, cheek swelling, nasal swelling]
    prior: 0.003
    causes: {nasal_fracture: 0.8, recent_injury: 0.35, bone_invasion: 0.3, invasive_fungal_sinusitis: 0.5, nasal_lymphoma: 0.25, angiofibroma: 0.12, acute_bacterial_sinusitis: 0.05}
  proptosis:
    name: Proptosis or swollen eyelids
    section: examination
    synonyms: [proptosis, exophthalmos, periorbital swelling]
    importance: grave
    prior: 0.001
    causes: {orbital_spread: 0.8}
  palatal_ulcer:
    name: Ulcer of the palate
    section: examination
    synonyms: [palatal ulcer, palatal perforation]
    importance: grave
    prior: 0.0003
    causes: {nasal_lymphoma: 0.3, invasive_fungal_sinusitis: 0.3, sinonasal_carcinoma: 0.1, granulomatosis: 0.02}
  neck_mass:
    name: Firm neck node
    section: examination
    synonyms: [neck mass, neck lump, cervical lymphadenopathy]
    importance: grave
    prior: 0.015
    causes: {viral_rhinitis: 0.04, adenoid_hypertrophy: 0.08, nasopharyngeal_carcinoma: 0.72, nasal_lymphoma: 0.2, sinonasal_carcinoma: 0.12}
  middle_ear_effusion:
    name: Middle ear effusion
    section: examination
    synonyms: [serous otitis media, glue ear, otitis media with effusion]
    prior: 0.01
    causes: {eustachian_blockage: 0.55, nasopharyngeal_carcinoma: 0.2, adenoid_hypertrophy: 0.15}

  polyps_seen:
    name: Polyps on both sides
    section: endoscopy
    synonyms: [bilateral polyps, bilateral nasal polyps, polyps]
    prior: 0.002
    causes: {bilateral_polyps: 0.97}
  mass_seen:
    name: Mass or polyp on one side
    section: endoscopy
    synonyms: [unilateral mass, unilateral polyp, nasal mass, mass]
    importance: grave
    prior: 0.002
    details:
      surface:
        values:
          smooth: [glistening, translucent]
          papillary: [lobulated, warty, cerebriform]
          friable: [ulcerated, fungating]
          vascular: [purple, reddish]
        usual: {smooth: 0.55, papillary: 0.18, friable: 0.17}
    causes:
      one_sided_mass: 0.6
      antrochoanal_polyp: {p: 0.9, details: {surface: {smooth: 0.96}}}
      inverted_papilloma: {p: 0.88, details: {surface: {papillary: 0.8, smooth: 0.1}}}
      sinonasal_carcinoma: {p: 0.75, details: {surface: {friable: 0.82, papillary: 0.1}}}
      angiofibroma: {p: 0.75, details: {surface: {vascular: 0.88}}}
  polyp_to_choana:
    name: Polyp running from the middle meatus to the choana
    section: endoscopy
    synonyms: [polyp extending to the choana, choanal polyp]
    prior: 0.0005
    causes: {antrochoanal_polyp: 0.85, inverted_papilloma: 0.08}
  meatal_pus:
    name: Pus in the middle meatus
    section: endoscopy
    synonyms: [pus, mucopus, middle meatal pus]
    prior: 0.005
    causes: {sinus_infection: 0.75}
  meatal_edema:
    name: Edema of the middle meatus
    section: endoscopy
    synonyms: [middle meatal edema]
    silence: 0.4
    prior: 0.03
    causes: {blocked_ostia: 0.65}
  allergic_mucin:
    name: Thick, sticky brown mucin
    section: endoscopy
    synonyms: [allergic mucin, eosinophilic mucin, peanut butter mucin]
    prior: 0.0002
    causes: {allergic_fungal_sinusitis: 0.8, nasal_polyposis: 0.03}
  fungal_debris:
    name: Clay-like debris
    section: endoscopy
    synonyms: [cheesy debris, fungal debris]
    prior: 0.0003
    causes: {fungus_ball: 0.25, allergic_fungal_sinusitis: 0.15}
  black_eschar:
    name: Black or bloodless, numb mucosa
    section: endoscopy
    synonyms: [black eschar, eschar, black turbinate, necrotic turbinate]
    importance: grave
    prior: 0.00005
    causes: {invasive_fungal_sinusitis: 0.75, nasal_lymphoma: 0.08}
  ulceration:
    name: Ulcerated or granular mucosa
    section: endoscopy
    synonyms: [ulceration, granular mucosa, necrotic mucosa, friable mucosa]
    importance: grave
    prior: 0.003
    causes: {tissue_necrosis: 0.8, foreign_body: 0.15}
  wide_cavity:
    name: Wide cavity with shrunken turbinates
    section: endoscopy
    synonyms: [wide nasal cavity, atrophic turbinates, roomy nasal cavity]
    prior: 0.002
    causes: {atrophic_rhinitis: 0.92, turbinate_surgery: 0.3}
  object_seen:
    name: Object or stone in the nose
    section: endoscopy
    synonyms: [object in the nose, bead, button battery]
    specific_to: foreign_body
    prior: 0.0001
    causes: {foreign_body: 0.92}
  large_adenoids:
    name: Large adenoids
    section: endoscopy
    synonyms: [enlarged adenoids]
    prior: 0.004
    causes: {adenoid_hypertrophy: 0.96, nasopharyngeal_carcinoma: 0.03}
  nasopharyngeal_mass:
    name: Mass in the nasopharynx
    section: endoscopy
    synonyms: [nasopharyngeal mass, mass in the fossa of Rosenmuller]
    importance: grave
    prior: 0.001
    causes: {nasopharyngeal_carcinoma: 0.92, angiofibroma: 0.7, antrochoanal_polyp: 0.2, nasal_lymphoma: 0.15, adenoid_hypertrophy: 0.03}
  closed_choana:
    name: Closed choana
    section: endoscopy
    synonyms: [blind-ending choana, atretic plate, catheter will not pass]
    specific_to: choanal_atresia
    prior: 0.0001
    causes: {choanal_atresia: 0.95}
