# Signs in the chest.
format: 1

findings:
  crackles:
    name: Crackles
    synonyms: [rales, crepitations, creps, crepitus on auscultation, lung crackles,
      inspiratory crackles, pulmonary rales, moist rales]
    section: examination
    silence: 0.59
    prior: {p: 0.035, by: age, at: {40: 0.015, 85: 0.078}}
    details:
      site:
        values:
          bases: [bibasal, bibasilar, basal, basilar, both bases, at the bases, lung bases,
            lower zones, bilateral, lower third of both lungs, both lower lungs, lower lung fields,
            lower fields, lower lobes, "bases, more on left", "bases, more on right",
            "bibasal, more on left", "bibasal, more on right", both lung bases, both lower lobes,
            lower third]
          widespread: [diffuse, throughout, halfway up, to mid zones, to apices, all fields,
            both lung fields, lower half, lower halves, two thirds up, midzones, mid lung,
            mid fields, midfields, middle fields, upper fields, upper lung fields,
            mid and lower fields, middle and lower zones, mid and lower zones, lower two thirds,
            everywhere, generalized, all zones, middle third, upper zones, lower half of both lungs,
            disseminated]
          one_side: [right, left, unilateral, focal, localized, right base, left base,
            right lower lobe, left lower lobe, right-sided, left-sided, right lung, left lung,
            right upper lobe, left upper lobe, right middle lobe, right apex, left apex,
            right mid zone, left mid zone, one side, one base, right midzone, left midzone,
            right mid field, left mid field, right upper field, left upper field,
            right mid and lower zones, left mid and lower zones, right lower zone, left lower zone,
            right lower field, left lower field, right lower lung, left lower lung, right lung base,
            left lung base]
        usual: {bases: 0.66, widespread: 0.06}
      quality:
        values:
          velcro: [Velcro-like, dry, cellophane, tearing velcro]
          fine: [end-inspiratory, late inspiratory, subcrepitant]
          coarse: [wet, moist, bubbling, gurgling]
        usual: {velcro: 0.02, fine: 0.55}
    causes:
      pulmonary_congestion:
        p: 0.84
        details:
          site: {bases: 0.83, widespread: 0.1, one_side: 0.07}
          quality: {velcro: 0.014, fine: 0.626, coarse: 0.36}
      pulmonary_edema:
        p: 0.79
        details:
          site: {bases: 0.39, widespread: 0.566, one_side: 0.044}
          quality: {fine: 0.36, coarse: 0.63}
      pneumonia:
        p: 0.65
        details:
          site: {bases: 0.19, widespread: 0.1, one_side: 0.71}
          quality: {fine: 0.45, coarse: 0.54}
      interstitial_lung_disease:
        p: 0.55
        details:
          site: {bases: 0.754, widespread: 0.19, one_side: 0.056}
          quality: {velcro: 0.45, fine: 0.508, coarse: 0.042}
      ards:
        p: 0.89
        details:
          site: {bases: 0.497, widespread: 0.47, one_side: 0.033}
          quality: {fine: 0.38, coarse: 0.61}
      pulmonary_embolism:
        p: 0.04
        details: {site: {bases: 0.17, widespread: 0.16, one_side: 0.67}, quality: {velcro: 0.021, fine: 0.549, coarse: 0.43}}
      bronchiectasis:
        p: 0.69
        details:
          quality: {velcro: 0.069, fine: 0.068, coarse: 0.863}
          site: {bases: 0.64, widespread: 0.06, one_side: 0.3}
      copd_exacerbation:
        p: 0.2
        details: {quality: {coarse: 0.7}, site: {bases: 0.64, widespread: 0.06, one_side: 0.3}}
      copd:
        p: 0.09
        details:
          site: {bases: 0.606, widespread: 0.064, one_side: 0.33}
          quality: {velcro: 0.02, fine: 0.52, coarse: 0.46}
      tuberculosis: {p: 0.19, details: {site: {bases: 0.17, widespread: 0.18, one_side: 0.65}}}
      right_sided_endocarditis: 0.26
      acute_mitral_regurgitation:
        p: 0.16
        details: {site: {bases: 0.089, widespread: 0.092, one_side: 0.819}}
      pulmonary_infarction: {p: 0.33, details: {site: {one_side: 0.85}}}
      lung_cancer: 0.08
      pleural_effusion: {p: 0.056, details: {site: {bases: 0.59, widespread: 0.06, one_side: 0.35}}}
      chronic_heart_failure: {p: 0.06, details: {site: {bases: 0.655, widespread: 0.065, one_side: 0.28}}}
      lung_scarring:
        p: 0.79
        details: {site: {bases: 0.796, widespread: 0.16, one_side: 0.044}, quality: {velcro: 0.605, fine: 0.36, coarse: 0.035}}
      acute_pneumonitis:
        p: 0.5
        details: {site: {bases: 0.53, widespread: 0.35, one_side: 0.12}, quality: {velcro: 0.18, fine: 0.732, coarse: 0.088}}
  wheeze:
    name: Wheeze
    synonyms: [wheezing, wheezes, expiratory wheeze, end-expiratory wheeze, polyphonic wheeze,
      wheezy, bronchospasm, sibilant rhonchi]
    section: examination
    silence: 0.82
    masks: [prolonged_expiration]
    prior: 0.074
    details:
      site:
        values:
          localized: [focal, unilateral, monophonic, fixed, right, left, one side]
          widespread: [diffuse, bilateral, scattered, polyphonic, throughout, generalized,
            everywhere, both lungs]
        usual: {localized: 0.06}
    causes:
      bronchospasm: {p: 0.87, details: {site: {localized: 0.02}}}
      asthma: {p: 0.29, details: {site: {localized: 0.067, widespread: 0.933}}}
      pulmonary_congestion: {p: 0.078, details: {site: {localized: 0.055, widespread: 0.945}}}
      pneumonia: {p: 0.08, details: {site: {localized: 0.32, widespread: 0.68}}}
      pulmonary_embolism: {p: 0.051, details: {site: {localized: 0.076, widespread: 0.924}}}
      lung_cancer: {p: 0.06, details: {site: {localized: 0.75}}}
      smoker: 0.065
      mitral_stenosis: 0.068
      pulmonary_edema: 0.11
      hypereosinophilia: 0.18
      interstitial_lung_disease: 0.057
      ards: 0.076
  inspiratory_squeaks:
    name: Inspiratory squeaks
    synonyms: [squeaks, squawks, inspiratory squawks, inspiratory chirps]
    section: examination
    silence: 0
    prior: 0.001
    causes:
      interstitial_lung_disease: 0.1
      bronchiectasis: 0.12
      pneumonia: 0.015
      asthma_attack: 0.02
  stridor:
    name: Stridor
    section: examination
    prior: 0.001
    causes:
      anaphylaxis: 0.3
      lung_cancer: 0.02
      aortic_aneurysm: 0.01
    silence: 0.5
    importance: grave
  rhonchi:
    name: Rhonchi
    synonyms: [coarse breath sounds, ronchi, transmitted sounds]
    section: examination
    importance: minor
    silence: 0.37
    prior: 0.012
    details:
      site:
        values:
          localized: [focal, unilateral, right, left, one side, right base, left base]
          widespread: [diffuse, bilateral, scattered, throughout, generalized, both lungs]
        usual: {localized: 0.15}
    causes:
      copd_exacerbation: 0.39
      copd: {p: 0.17, details: {site: {localized: 0.14, widespread: 0.86}}}
      bronchiectasis: 0.5
      ards: 0.28
      asthma_attack: 0.31
      coughing_pneumonia: {p: 0.26, details: {site: {localized: 0.59, widespread: 0.41}}}
      pneumonia: {p: 0.064, details: {site: {localized: 0.55}}}
      pulmonary_congestion: 0.036
      smoker: {p: 0.018, details: {site: {localized: 0.13, widespread: 0.87}}}
  prolonged_expiration:
    name: Prolonged expiration
    synonyms: [prolonged expiratory phase, pursed-lip breathing, pursed lips, long expiratory phase,
      prolonged forced expiratory time]
    section: examination
    silence: 0.47
    prior: 0.034
    causes:
      copd: 0.48
      bronchospasm: 0.46
      smoker: 0.034
  barrel_chest:
    name: Barrel chest
    synonyms: [barrel-shaped chest, increased AP diameter, increased anteroposterior diameter,
      hyperinflated chest, hyperexpanded chest, Hoover sign]
    section: examination
    silence: 0.37
    prior: 0.002
    causes: {copd: 0.5, asthma_attack: 0.06}
  reduced_breath_sounds:
    name: Reduced breath sounds
    synonyms: [decreased breath sounds, diminished breath sounds, absent breath sounds,
      reduced air entry, decreased air entry, distant breath sounds, poor air entry,
      quiet breath sounds, silent chest, no breath sounds, poor air movement]
    section: examination
    silence: 0.74
    prior: 0.016
    details:
      site:
        values:
          one_side: [right, left, unilateral, right-sided, left-sided, right lung, left lung,
            right hemithorax, left hemithorax, right apex, left apex]
          one_base: [right base, left base, right lower lobe, left lower lobe, lower right,
            lower left, right lung base, left lung base]
          bases: [bibasal, bibasilar, both bases, at the bases, basal, "bases, more on left",
            "bases, more on right", "bibasal, more on left", "bibasal, more on right",
            both lower fields, both lower zones, both lung bases, both lower lobes, lower fields,
            lung bases]
          widespread: [bilateral, diffuse, throughout, global, generalized]
        usual: {one_side: 0.12, one_base: 0.2, bases: 0.42}
    causes:
      pneumothorax:
        p: 0.93
        details: {site: {one_side: 0.939, one_base: 0.02, bases: 0.02, widespread: 0.021}}
      pleural_effusion:
        p: 0.54
        details: {site: {one_side: 0.064, one_base: 0.42, bases: 0.458, widespread: 0.058}}
      copd:
        p: 0.65
        details: {site: {one_side: 0.027, one_base: 0.044, bases: 0.057, widespread: 0.872}}
      pneumonia:
        p: 0.23
        details: {site: {one_side: 0.16, one_base: 0.71, bases: 0.06, widespread: 0.07}}
      asthma_attack:
        p: 0.33
        details: {site: {one_side: 0.028, one_base: 0.033, bases: 0.031, widespread: 0.908}}
      lung_cancer: {p: 0.16, details: {site: {one_side: 0.62, one_base: 0.12, bases: 0.13, widespread: 0.13}}}
      obesity_hypoventilation:
        p: 0.37
        details: {site: {one_side: 0.025, one_base: 0.025, bases: 0.48, widespread: 0.47}}
      pulmonary_infarction:
        p: 0.16
        details: {site: {one_side: 0.11, one_base: 0.23, bases: 0.4, widespread: 0.26}}
      obesity: {p: 0.044, details: {site: {bases: 0.45, widespread: 0.5}}}
      smoker: {p: 0.023, details: {site: {one_side: 0.072, one_base: 0.067, bases: 0.067, widespread: 0.794}}}
      pulmonary_congestion: {p: 0.048, details: {site: {bases: 0.75, widespread: 0.15}}}
  dullness:
    name: Dullness to percussion
    synonyms: [dull percussion, dull to percussion, stony dullness, percussion dullness,
      dull percussion note, stony dull, basal dullness, Ewart sign]
    section: examination
    silence: 0.46
    prior: 0.0069
    details:
      site:
        values:
          one_side: [right, left, unilateral, right upper chest, left upper chest, right lung base,
            left lung base]
          both_sides: [bilateral, bibasal, both bases, lung bases, both lung bases]
        usual: {one_side: 0.55}
    causes:
      pleural_effusion: {p: 0.74, details: {site: {one_side: 0.63, both_sides: 0.37}}}
      pneumonia: {p: 0.25, details: {site: {one_side: 0.85, both_sides: 0.15}}}
      pericardial_effusion: {p: 0.06, details: {site: {one_side: 0.9}}}
      lung_cancer: {p: 0.12, details: {site: {one_side: 0.95}}}
  hyperresonance:
    name: Hyperresonance
    synonyms: [hyperresonant, hyperresonant chest, hyper-resonant, hyperresonant percussion,
      tympanitic chest, tympanic percussion, hyperresonance to percussion]
    section: examination
    silence: 0.25
    prior: 0.0011
    details:
      site:
        values:
          one_side: [right, left, unilateral, right-sided, left-sided]
          both_sides: [bilateral, diffuse]
        usual: {one_side: 0.3}
    causes:
      pneumothorax: {p: 0.66, details: {site: {one_side: 0.967, both_sides: 0.033}}}
      copd: {p: 0.31, details: {site: {one_side: 0.036, both_sides: 0.964}}}
      asthma_attack: {p: 0.11, details: {site: {both_sides: 0.97}}}
  bronchial_breathing:
    name: Bronchial breathing
    synonyms: [bronchial breath sounds, tubular breath sounds, increased fremitus,
      increased tactile fremitus, increased vocal resonance, signs of consolidation]
    section: examination
    silence: 0.43
    prior: 0.001
    causes:
      lung_cancer: 0.04
      tuberculosis: 0.12
      coughing_pneumonia: 0.28
      pneumonia: 0.06
      pleural_effusion: 0.035
      pericardial_effusion: 0.03
  egophony:
    name: Egophony
    synonyms: [whispered pectoriloquy, bronchophony, E-to-A change]
    section: examination
    silence: 0.23
    prior: 0.006
    causes: {pleural_effusion: 0.12, coughing_pneumonia: 0.2}
  reduced_fremitus:
    name: Reduced fremitus or expansion
    synonyms: [decreased fremitus, decreased tactile fremitus, reduced tactile fremitus,
      reduced chest expansion, asymmetric chest expansion, reduced vocal resonance, absent fremitus,
      asymmetric chest movement, unequal chest expansion]
    section: examination
    silence: 0.11
    prior: 0.022
    details:
      site:
        values:
          one_side: [right, left, unilateral, one side, asymmetric]
          both_sides: [bilateral, symmetric, both bases]
        usual: {one_side: 0.5}
    causes:
      pleural_effusion: {p: 0.7, details: {site: {one_side: 0.41, both_sides: 0.59}}}
      pneumothorax: {p: 0.66, details: {site: {one_side: 0.97}}}
      copd: {p: 0.18, details: {site: {both_sides: 0.95}}}
      pneumonia: {p: 0.08, details: {site: {one_side: 0.9}}}
      obesity: {p: 0.04, details: {site: {both_sides: 0.95}}}
  bulging_hemithorax:
    name: One side of the chest overexpanded
    synonyms: [bulging hemithorax, bulging intercostal spaces, distended hemithorax]
    section: examination
    silence: 0
    prior: 0.0003
    causes:
      tension_pneumothorax: 0.3
      pneumothorax: 0.04
      pleural_effusion: 0.01
  pleural_rub:
    name: Pleural rub
    synonyms: [pleural friction rub]
    section: examination
    silence: 0.35
    prior: 0.0005
    causes:
      pleurisy: 0.16
      right_sided_endocarditis: 0.11
      pleural_effusion: 0.021
  tracheal_deviation:
    name: Tracheal deviation
    synonyms: [deviated trachea, trachea deviated, tracheal shift, trachea shifted,
      heart sounds shifted, shifted heart sounds]
    section: examination
    importance: grave
    silence: 0.42
    prior: 0.0005
    causes:
      tension_pneumothorax: 0.62
      pleural_effusion: 0.01
      lung_cancer: 0.03
      pneumothorax: 0.033
      past_tuberculosis: 0.027
      interstitial_lung_disease: 0.015
  subcutaneous_emphysema:
    name: Subcutaneous emphysema
    synonyms: [surgical emphysema, chest wall crepitus, Hamman sign, subcutaneous air, crepitus]
    section: examination
    silence: 0.33
    prior: 0.00041
    causes:
      pneumothorax: 0.098
      chest_trauma: 0.053
      other_infection: 0.012
      asthma_attack: 0.01
  chest_wall_tenderness:
    name: Chest wall tenderness
    synonyms: [reproducible chest pain, pain reproduced by palpation, tender chest wall,
      costochondral tenderness, reproducible on palpation, sternal tenderness]
    section: examination
    silence: 0.42
    prior: 0.013
    causes:
      chest_wall_pain: 0.86
      chest_trauma: 0.75
      pulmonary_infarction: 0.093
      pneumothorax: 0.04
      pericarditis: 0.044
      recent_fall: 0.06
