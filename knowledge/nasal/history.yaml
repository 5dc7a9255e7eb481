format: 1
findings:
  nasal_obstruction:
    name: Nasal obstruction
    section: symptoms
    synonyms: [blocked nose, nasal blockage, nasal congestion, congestion, stuffy nose, obstruction]
    prior: 0.05
    details:
      side:
        values: &sides
          unilateral: [one-sided, left, right, left-sided, right-sided]
          bilateral: [both sides]
          alternating: [side to side]
        usual: {unilateral: 0.1, bilateral: 0.85}
    causes:
      mucosal_swelling: {p: 0.92, details: {side: {unilateral: 0.04, bilateral: 0.68}}}
      one_side_narrowed: {p: 0.95, details: {side: {unilateral: 0.85, bilateral: 0.13}}}
      bilateral_polyps: 0.93
      nasopharynx_filled: 0.85
      nasal_valve_collapse: {p: 0.95, details: {side: {unilateral: 0.35, bilateral: 0.63}}}
      septal_hematoma: 0.95
      atrophic_rhinitis: 0.8
      tissue_necrosis: 0.6
  since_birth:
    name: Blockage since birth
    section: symptoms
    synonyms: [since birth, lifelong]
    prior: 0.003
    causes: {choanal_atresia: 0.85, septal_deviation: 0.03}
  watery_discharge:
    name: Watery discharge
    section: symptoms
    synonyms: [runny nose, rhinorrhea, clear rhinorrhea, watery rhinorrhea, clear discharge]
    prior: 0.05
    causes: {histamine_release: 0.8, nonallergic_rhinitis: 0.6, viral_rhinitis: 0.8, bilateral_polyps: 0.3, antrochoanal_polyp: 0.25, adenoid_hypertrophy: 0.2}
  purulent_discharge:
    name: Thick or purulent discharge
    section: symptoms
    synonyms: [purulent discharge, purulent rhinorrhea, thick discharge, mucopurulent discharge, green discharge, yellow discharge]
    prior: 0.015
    details:
      side: {values: *sides, usual: {unilateral: 0.25, bilateral: 0.73}}
    causes:
      sinus_infection: 0.65
      viral_rhinitis: 0.25
      adenoid_hypertrophy: 0.25
      tissue_necrosis: 0.4
      foreign_body: {p: 0.6, details: &one_side {side: {unilateral: 0.97}}}
      choanal_atresia: {p: 0.8, details: *one_side}
      fungus_ball: {p: 0.4, details: *one_side}
  postnasal_drip:
    name: Postnasal drip
    section: symptoms
    synonyms: [post-nasal drip, postnasal discharge, catarrh]
    importance: minor
    prior: 0.08
    causes: {sinus_infection: 0.45, nonallergic_rhinitis: 0.45, allergic_rhinitis: 0.25, bilateral_polyps: 0.4, fungus_ball: 0.3}
  sneezing:
    name: Sneezing
    section: symptoms
    synonyms: [sneezing fits, sneezes]
    prior: 0.04
    causes: {histamine_release: 0.85, viral_rhinitis: 0.6, nonallergic_rhinitis: 0.18, bilateral_polyps: 0.15}
  itching:
    name: Itchy nose or eyes
    section: symptoms
    synonyms: [itchy nose, itchy eyes, nasal itching, itchy watery eyes, itchy palate]
    prior: 0.02
    causes: {histamine_release: 0.8}
  allergen_trigger:
    name: Worsening with pollen, dust or animals
    section: symptoms
    synonyms: [seasonal, worse in spring, worse with pollen, worse with dust, worse around cats]
    prior: 0.02
    causes: {allergic_rhinitis: 0.75}
  irritant_trigger:
    name: Worsening with cold air, odors or food
    section: symptoms
    synonyms: [worse with cold air, worse with perfume, worse with smoke, worse with spicy food, worse with temperature change]
    prior: 0.02
    causes: {nonallergic_rhinitis: 0.7, allergic_rhinitis: 0.15}
  rebound:
    name: Ever shorter relief from a decongestant
    section: symptoms
    synonyms: [needs the spray more often, spray wears off quickly]
    specific_to: rhinitis_medicamentosa
    prior: 0.0001
    causes: {rhinitis_medicamentosa: 0.75}
  worse_on_inspiration:
    name: Worsening on deep inspiration or exercise
    section: symptoms
    synonyms: [worse on deep inspiration, worse with exercise]
    prior: 0.01
    causes: {nasal_valve_collapse: 0.7, septal_deviation: 0.12}
  smell_loss:
    name: Reduced sense of smell
    section: symptoms
    synonyms: [anosmia, hyposmia, loss of smell, reduced smell]
    prior: 0.03
    causes: {bilateral_polyps: 0.82, atrophic_rhinitis: 0.7, mucosal_swelling: 0.12, sinus_infection: 0.2, one_sided_mass: 0.2, granulomatosis: 0.3}
  foul_smell:
    name: Foul smell
    section: symptoms
    synonyms: [cacosmia, fetor, foul odor, malodor]
    prior: 0.015
    causes:
      foreign_body: 0.4
      atrophic_rhinitis: 0.7
      fungus_ball: 0.35
      tissue_necrosis: 0.35
      sinus_infection: {p: 0.08, scaled: {dental_work: 8}}
  facial_pain:
    name: Facial pain or pressure
    section: symptoms
    synonyms: [facial pain, facial pressure, cheek pain, sinus pain, sinus pressure, facial fullness]
    prior: 0.05
    causes: {blocked_ostia: 0.25, acute_bacterial_sinusitis: 0.5, fungus_ball: 0.35, bone_invasion: 0.5, invasive_fungal_sinusitis: 0.7, granulomatosis: 0.3}
  nasal_pain:
    name: Pain in the nose
    section: symptoms
    synonyms: [nasal pain, painful nose]
    prior: 0.01
    causes: {nasal_fracture: 0.9, septal_hematoma: 0.8, recent_injury: 0.5, tissue_necrosis: 0.35, foreign_body: 0.2}
  toothache:
    name: Upper toothache or loose teeth
    section: symptoms
    synonyms: [toothache, maxillary toothache, loose teeth]
    prior: 0.01
    causes: {acute_bacterial_sinusitis: 0.3, sinonasal_carcinoma: 0.2, dental_work: 0.15}
  headache:
    name: Headache
    section: symptoms
    importance: minor
    prior: 0.12
    causes: {blocked_ostia: 0.2, viral_rhinitis: 0.3, bone_invasion: 0.35, invasive_fungal_sinusitis: 0.5}
  double_sickening:
    name: Relapse after a cold began to clear
    section: symptoms
    synonyms: [double sickening, double worsening, worse after initial improvement]
    prior: 0.002
    causes: {acute_bacterial_sinusitis: 0.5}
  epistaxis:
    name: Nosebleeds or blood-stained mucus
    section: symptoms
    synonyms: [epistaxis, nosebleed, nosebleeds, blood-stained discharge, bloody discharge, blood-stained mucus]
    prior: 0.04
    details:
      amount: {values: {slight: [mild, spotting], profuse: [heavy, severe, brisk]}, usual: {slight: 0.88}}
    causes:
      fragile_tissue: 0.8
      angiofibroma: {p: 0.6, details: {amount: {profuse: 0.9}}}
      nasal_fracture: 0.75
      recent_injury: 0.3
      septal_deviation: 0.06
      steroid_spray: 0.06
      anticoagulant: 0.15
  snoring:
    name: Snoring or mouth breathing
    section: symptoms
    synonyms: [snoring, snores, mouth breathing]
    importance: minor
    prior: 0.15
    causes: {nasopharynx_filled: 0.85, bilateral_polyps: 0.35, one_side_narrowed: 0.2, mucosal_swelling: 0.12}
  hearing_loss:
    name: Blocked ear or hearing loss
    section: symptoms
    synonyms: [hearing loss, blocked ear, ear fullness, aural fullness]
    prior: 0.03
    causes: {eustachian_blockage: 0.8}
  sore_throat: {name: Sore throat, section: symptoms, importance: minor, prior: 0.03, causes: {viral_rhinitis: 0.65}}
  cough:
    name: Cough
    section: symptoms
    importance: minor
    prior: 0.05
    causes: {viral_rhinitis: 0.5, sinus_infection: 0.2, asthma: 0.3, granulomatosis: 0.3}
  hemoptysis: {name: Hemoptysis, section: symptoms, synonyms: [coughing blood], importance: grave, prior: 0.001, causes: {granulomatosis: 0.2, nasopharyngeal_carcinoma: 0.06}}
  joint_pain: {name: Joint pains, section: symptoms, synonyms: [arthralgia, joint pain], prior: 0.04, causes: {granulomatosis: 0.5}}
  fever: {name: Fever, section: symptoms, synonyms: [febrile, feverish, pyrexia], prior: 0.004, causes: {systemic_inflammation: 0.4, invasive_fungal_sinusitis: 0.5}}
  night_sweats: {name: Night sweats, section: symptoms, prior: 0.008, causes: {nasal_lymphoma: 0.15, granulomatosis: 0.2}}
  weight_loss:
    name: Weight loss
    section: symptoms
    importance: grave
    prior: 0.006
    causes: {nasal_lymphoma: 0.2, granulomatosis: 0.35, sinonasal_carcinoma: 0.2, nasopharyngeal_carcinoma: 0.2}
  double_vision:
    name: Double or failing vision
    section: symptoms
    synonyms: [diplopia, double vision, visual loss, ophthalmoplegia]
    importance: grave
    prior: 0.001
    causes: {orbital_spread: 0.55, nerve_invasion: 0.3}
  facial_numbness:
    name: Facial numbness
    section: symptoms
    synonyms: [numb cheek, cheek numbness]
    importance: grave
    prior: 0.004
    causes: {nerve_invasion: 0.8, nasal_fracture: 0.03, acute_bacterial_sinusitis: 0.02, dental_work: 0.01}
