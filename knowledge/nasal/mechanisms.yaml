format: 1
states:
  histamine_release:
    name: Histamine release
    causes: {allergic_rhinitis: 0.95, allergic_fungal_sinusitis: 0.4}
    corrected_by: {antihistamine: 0.3}
  sensitization:
    name: IgE sensitization
    causes: {allergic_rhinitis: 0.96, allergic_fungal_sinusitis: 0.98, atopy: 0.6}
  mucosal_swelling:
    name: Swollen nasal lining
    causes:
      allergic_rhinitis: 0.9
      nonallergic_rhinitis: 0.9
      rhinitis_medicamentosa: 0.98
      viral_rhinitis: 0.92
      acute_bacterial_sinusitis: 0.75
      chronic_sinusitis: 0.65
      granulomatosis: 0.5
    worsened_by: {smoker: 0.15, sinus_infection: 0.3}
    corrected_by: {steroid_spray: 0.15}
  blocked_ostia:
    name: Blocked sinus openings
    syndrome: sinus disease
    causes:
      acute_bacterial_sinusitis: 0.95
      chronic_sinusitis: 0.9
      bilateral_polyps: 0.9
      one_sided_mass: 0.7
      fungus_ball: 0.7
      invasive_fungal_sinusitis: 0.7
      granulomatosis: 0.6
      viral_rhinitis: 0.3
      mucosal_swelling: 0.03
  sinus_infection:
    name: Pus in the sinuses
    syndrome: sinus disease
    causes: {acute_bacterial_sinusitis: 0.95, chronic_sinusitis: 0.55, fungus_ball: 0.55, blocked_ostia: 0.15}
  bilateral_polyps:
    name: Polyps on both sides
    causes: {nasal_polyposis: 0.96, allergic_fungal_sinusitis: 0.55}
  one_sided_mass:
    name: Mass in one nasal cavity
    causes:
      antrochoanal_polyp: 0.97
      inverted_papilloma: 0.95
      sinonasal_carcinoma: 0.88
      angiofibroma: 0.85
      nasal_lymphoma: 0.5
      allergic_fungal_sinusitis: 0.45
      nasal_polyposis: 0.04
  one_side_narrowed:
    name: One nasal passage narrowed
    causes:
      septal_deviation: 0.9
      one_sided_mass: 0.92
      foreign_body: 0.8
      choanal_atresia: 0.97
      fungus_ball: 0.5
      nasal_fracture: 0.5
      invasive_fungal_sinusitis: 0.6
  nasopharynx_filled:
    name: Nasopharynx filled
    causes: {adenoid_hypertrophy: 0.95, nasopharyngeal_carcinoma: 0.65, angiofibroma: 0.7, antrochoanal_polyp: 0.35}
  eustachian_blockage:
    name: Blocked Eustachian tube
    causes: {nasopharynx_filled: 0.3, nasopharyngeal_carcinoma: 0.4, granulomatosis: 0.25, viral_rhinitis: 0.12, mucosal_swelling: 0.04}
  fragile_tissue:
    name: Fragile, bleeding tissue
    causes:
      angiofibroma: 0.88
      sinonasal_carcinoma: 0.7
      nasopharyngeal_carcinoma: 0.6
      tissue_necrosis: 0.7
      inverted_papilloma: 0.25
      atrophic_rhinitis: 0.4
      foreign_body: 0.3
      rhinitis_medicamentosa: 0.12
    worsened_by: {anticoagulant: 0.5}
  tissue_necrosis:
    name: Necrosis of the nasal lining
    causes: {invasive_fungal_sinusitis: 0.9, nasal_lymphoma: 0.8, granulomatosis: 0.7, sinonasal_carcinoma: 0.2}
  cartilage_loss:
    name: Loss of septal cartilage
    causes:
      tissue_necrosis: 0.35
      septal_hematoma: {p: 0.2, onset: 2 weeks}
      atrophic_rhinitis: 0.08
  bone_invasion:
    name: Invasion of bone
    causes: {sinonasal_carcinoma: 0.85, invasive_fungal_sinusitis: 0.5, nasal_lymphoma: 0.4, nasopharyngeal_carcinoma: 0.35, granulomatosis: 0.25}
  orbital_spread:
    name: Spread to the orbit
    causes:
      bone_invasion: 0.3
      invasive_fungal_sinusitis: 0.4
      allergic_fungal_sinusitis: 0.15
      angiofibroma: 0.1
      acute_bacterial_sinusitis: {p: 0.02, scaled: {age < 16: 4}}
  nerve_invasion:
    name: Invasion of cranial nerves
    causes: {bone_invasion: 0.35, invasive_fungal_sinusitis: 0.4, nasopharyngeal_carcinoma: 0.08}
  systemic_inflammation:
    name: Systemic inflammation
    causes: {granulomatosis: 0.8, invasive_fungal_sinusitis: 0.85, nasal_lymphoma: 0.5, acute_bacterial_sinusitis: 0.5, septal_hematoma: 0.25, viral_rhinitis: 0.15, immunosuppression: 0.3}
