format: 1
findings:
  allergy_test:
    name: Positive allergy test
    section: laboratory
    synonyms: [skin prick test, skin prick tests, specific IgE, allergy test, RAST]
    prior: 0.12
    causes: {sensitization: 0.95}
  total_ige:
    name: Total IgE
    section: laboratory
    synonyms: [IgE]
    measure:
      unit: IU/mL
      other_units: {kU/L: 1}
      plausible: [0, 100000]
      normal_range: [0, 100]
      bands: [100, 500, 1000]
      normal: [0.82, 0.16, 0.015, 0.005]
      given:
        allergic_fungal_sinusitis: [0.03, 0.2, 0.27, 0.5]
        sensitization: [0.4, 0.48, 0.09, 0.03]
        nasal_polyposis: [0.5, 0.41, 0.07, 0.02]
  eosinophils:
    name: Blood eosinophils
    section: laboratory
    synonyms: [eosinophils, eosinophil count]
    measure:
      unit: 10^9/L
      other_units: {/uL: 0.001}
      plausible: [0, 60]
      normal_range: [0, 0.5]
      bands: [0.3, 0.5]
      normal: [0.82, 0.14, 0.04]
      given:
        bilateral_polyps: [0.35, 0.33, 0.32]
        sensitization: [0.6, 0.27, 0.13]
  crp:
    name: C-reactive protein
    section: laboratory
    synonyms: [CRP]
    measure:
      unit: mg/L
      other_units: {mg/dL: 10}
      plausible: [0, 700]
      normal_range: [0, 10]
      bands: [10, 50]
      normal: [0.92, 0.075, 0.005]
      given: {systemic_inflammation: [0.1, 0.45, 0.45]}
  anca: {name: PR3-ANCA, section: laboratory, synonyms: [ANCA, c-ANCA], importance: grave, prior: 0.003, causes: {granulomatosis: 0.8}}
  hematuria: {name: Blood or casts in the urine, section: laboratory, synonyms: [hematuria, microscopic hematuria, red cell casts], prior: 0.025, causes: {granulomatosis: 0.45}}
  ebv_dna: {name: Plasma EBV DNA, section: laboratory, synonyms: [EBV DNA], prior: 0.04, causes: {nasopharyngeal_carcinoma: 0.92, nasal_lymphoma: 0.75}}

  sinus_opacity:
    name: Sinus opacification
    section: ct
    synonyms: [opacification, mucosal thickening, maxillary opacification, ethmoid opacification, opacified sinuses]
    prior: 0.1
    details:
      side:
        values: {unilateral: [one-sided, left, right], bilateral: [diffuse, both sides]}
        usual: {unilateral: 0.3}
    causes:
      blocked_ostia: 0.6
      chronic_sinusitis: {p: 0.9, details: {side: {unilateral: 0.2}}}
      bilateral_polyps: {p: 0.97, details: {side: {unilateral: 0.02}}}
      one_sided_mass: {p: 0.85, details: &one_side {side: {unilateral: 0.97}}}
      fungus_ball: {p: 0.98, details: *one_side}
      invasive_fungal_sinusitis: {p: 0.85, details: {side: {unilateral: 0.8}}}
  fluid_level: {name: Air-fluid level, section: ct, synonyms: [fluid level], prior: 0.005, causes: {acute_bacterial_sinusitis: 0.55, sinus_infection: 0.08, nasal_fracture: 0.1}}
  dense_foci:
    name: Dense or calcified sinus contents
    section: ct
    synonyms: [hyperdense material, intrasinus calcification, calcification, double density sign]
    prior: 0.002
    causes: {fungus_ball: 0.78, allergic_fungal_sinusitis: 0.88, nasal_polyposis: 0.04, inverted_papilloma: 0.08, invasive_fungal_sinusitis: 0.15}
  sinus_expansion:
    name: Expanded sinus with thinned walls
    section: ct
    synonyms: [sinus expansion, bone remodeling]
    prior: 0.002
    causes: {allergic_fungal_sinusitis: 0.6, inverted_papilloma: 0.4, angiofibroma: 0.35, antrochoanal_polyp: 0.15, nasal_polyposis: 0.08}
  hyperostosis:
    name: Focal hyperostosis
    section: ct
    synonyms: [hyperostosis]
    prior: 0.002
    causes: {inverted_papilloma: 0.65, fungus_ball: 0.15, granulomatosis: 0.15, chronic_sinusitis: 0.02}
  dumbbell_mass:
    name: Mass passing through a widened maxillary ostium
    section: ct
    synonyms: [dumbbell mass, widened maxillary ostium]
    prior: 0.0005
    causes: {antrochoanal_polyp: 0.88, inverted_papilloma: 0.2}
  bone_destruction:
    name: Bone destruction
    section: ct
    synonyms: [bone erosion, bony erosion, bony destruction, skull base erosion]
    importance: grave
    prior: 0.001
    causes: {bone_invasion: 0.92, allergic_fungal_sinusitis: 0.2, angiofibroma: 0.2, inverted_papilloma: 0.1}
  fat_stranding:
    name: Infiltrated fat around the sinus
    section: ct
    synonyms: [periantral fat stranding, fat stranding]
    importance: grave
    prior: 0.0005
    causes: {invasive_fungal_sinusitis: 0.7, bone_invasion: 0.2, nasal_lymphoma: 0.25}
  pterygopalatine_widening:
    name: Enhancing mass widening the pterygopalatine fossa
    section: ct
    synonyms: [widened pterygopalatine fossa, Holman-Miller sign]
    specific_to: angiofibroma
    prior: 0.0001
    causes: {angiofibroma: 0.88}
  fracture_line: {name: Fractured nasal bones, section: ct, synonyms: [fracture line], prior: 0.002, causes: {nasal_fracture: 0.95, old_injury: 0.15}}

  inverted_epithelium:
    name: Epithelium growing into the stroma
    section: biopsy
    synonyms: [inverted epithelium, endophytic epithelium]
    specific_to: inverted_papilloma
    prior: 0.0001
    causes: {inverted_papilloma: 0.88}
  carcinoma_cells:
    name: Carcinoma
    section: biopsy
    synonyms: [squamous cell carcinoma, adenocarcinoma, undifferentiated carcinoma]
    importance: grave
    prior: 0.00001
    causes: {sinonasal_carcinoma: 0.93, nasopharyngeal_carcinoma: 0.93}
  lymphoma_cells:
    name: Atypical lymphoid cells with EBV
    section: biopsy
    synonyms: [EBER-positive lymphoid infiltrate, angiocentric lymphoid infiltrate]
    importance: grave
    specific_to: nasal_lymphoma
    prior: 0.00001
    causes: {nasal_lymphoma: 0.75}
  invasive_hyphae:
    name: Hyphae invading tissue
    section: biopsy
    synonyms: [invasive hyphae, angioinvasive hyphae]
    importance: grave
    specific_to: invasive_fungal_sinusitis
    prior: 0.00001
    causes: {invasive_fungal_sinusitis: 0.9}
  granulomas:
    name: Necrotizing granulomas or vasculitis
    section: biopsy
    synonyms: [necrotizing granulomas, granulomas, vasculitis]
    prior: 0.0005
    causes: {granulomatosis: 0.45, nasal_lymphoma: 0.05}
