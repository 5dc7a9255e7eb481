# Signs in the chest.
format: 1

findings:
  crackles:
    name: Crackles
    synonyms: [rales, crepitations, creps, crepitus on auscultation, lung crackles,
      inspiratory crackles, pulmonary rales, moist rales]
    section: examination
    silence: 0.69
    prior: {p: 0.022, by: age, at: {40: 0.0097, 85: 0.05}}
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
        p: 0.79
        details:
          site: {bases: 0.83, widespread: 0.1, one_side: 0.07}
          quality: {velcro: 0.017, fine: 0.683, coarse: 0.3}
      pulmonary_edema:
        p: 0.83
        details:
          site: {bases: 0.39, widespread: 0.566, one_side: 0.044}
          quality: {fine: 0.41, coarse: 0.58}
      pneumonia:
        p: 0.71
        details:
          site: {bases: 0.16, widespread: 0.074, one_side: 0.766}
          quality: {fine: 0.45, coarse: 0.54}
      interstitial_lung_disease:
        p: 0.55
        details:
          site: {bases: 0.729, widespread: 0.23, one_side: 0.041}
          quality: {velcro: 0.53, fine: 0.42, coarse: 0.05}
      ards:
        p: 0.87
        details:
          site: {bases: 0.45, widespread: 0.517, one_side: 0.033}
          quality: {fine: 0.44, coarse: 0.55}
      pulmonary_embolism:
        p: 0.052
        details: {site: {one_side: 0.68}, quality: {velcro: 0.021, fine: 0.549, coarse: 0.43}}
      bronchiectasis:
        p: 0.7
        details:
          quality: {velcro: 0.069, fine: 0.068, coarse: 0.863}
          site: {bases: 0.69, widespread: 0.06, one_side: 0.25}
      copd_exacerbation:
        p: 0.2
        details: {quality: {coarse: 0.7}, site: {bases: 0.64, widespread: 0.06, one_side: 0.3}}
      copd:
        p: 0.1
        details:
          site: {bases: 0.606, widespread: 0.064, one_side: 0.33}
          quality: {velcro: 0.02, fine: 0.52, coarse: 0.46}
      tuberculosis: {p: 0.29, details: {site: {bases: 0.14, widespread: 0.14, one_side: 0.72}}}
      right_sided_endocarditis: 0.28
      acute_mitral_regurgitation:
        p: 0.18
        details: {site: {bases: 0.089, widespread: 0.092, one_side: 0.819}}
      pulmonary_infarction: {p: 0.35, details: {site: {one_side: 0.85}}}
      lung_cancer: 0.08
      pleural_effusion: {p: 0.061, details: {site: {bases: 0.63, widespread: 0.06, one_side: 0.31}}}
      chronic_heart_failure: 0.06
      lung_scarring:
        p: 0.75
        details: {site: {bases: 0.78, widespread: 0.18}, quality: {velcro: 0.6, fine: 0.36}}
      acute_pneumonitis:
        p: 0.5
        details: {site: {bases: 0.5, widespread: 0.42}, quality: {velcro: 0.2, fine: 0.7}}
  wheeze:
    name: Wheeze
    synonyms: [wheezing, wheezes, expiratory wheeze, end-expiratory wheeze, polyphonic wheeze,
      wheezy, bronchospasm, sibilant rhonchi]
    section: examination
    silence: 0.68
    masks: [prolonged_expiration]
    prior: 0.066
    details:
      site:
        values:
          localized: [focal, unilateral, monophonic, fixed, right, left, one side]
          widespread: [diffuse, bilateral, scattered, polyphonic, throughout, generalized,
            everywhere, both lungs]
        usual: {localized: 0.06}
    causes:
      bronchospasm: {p: 0.88, details: {site: {localized: 0.02}}}
      asthma: 0.29
      pulmonary_congestion: 0.07
      pneumonia: {p: 0.08, details: {site: {localized: 0.35}}}
      pulmonary_embolism: 0.036
      lung_cancer: {p: 0.06, details: {site: {localized: 0.75}}}
      smoker: 0.065
      mitral_stenosis: 0.064
      pulmonary_edema: 0.1
      hypereosinophilia: 0.18
      interstitial_lung_disease: 0.057
      ards: 0.069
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
    silence: 0.22
    prior: 0.012
    details:
      site:
        values:
          localized: [focal, unilateral, right, left, one side, right base, left base]
          widespread: [diffuse, bilateral, scattered, throughout, generalized, both lungs]
        usual: {localized: 0.15}
    causes:
      copd_exacerbation: 0.42
      copd: 0.19
      bronchiectasis: 0.5
      ards: 0.24
      asthma_attack: 0.24
      coughing_pneumonia: {p: 0.26, details: {site: {localized: 0.55}}}
      pneumonia: {p: 0.06, details: {site: {localized: 0.55}}}
      pulmonary_congestion: 0.04
      smoker: 0.02
  prolonged_expiration:
    name: Prolonged expiration
    synonyms: [prolonged expiratory phase, pursed-lip breathing, pursed lips, long expiratory phase,
      prolonged forced expiratory time]
    section: examination
    silence: 0.34
    prior: 0.026
    causes:
      copd: 0.41
      bronchospasm: 0.36
      smoker: 0.04
  barrel_chest:
    name: Barrel chest
    synonyms: [barrel-shaped chest, increased AP diameter, increased anteroposterior diameter,
      hyperinflated chest, hyperexpanded chest, Hoover sign]
    section: examination
    silence: 0.26
    prior: 0.002
    causes: {copd: 0.44, asthma_attack: 0.06}
  reduced_breath_sounds:
    name: Reduced breath sounds
    synonyms: [decreased breath sounds, diminished breath sounds, absent breath sounds,
      reduced air entry, decreased air entry, distant breath sounds, poor air entry,
      quiet breath sounds, silent chest, no breath sounds, poor air movement]
    section: examination
    silence: 0.56
    prior: 0.015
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
        p: 0.91
        details: {site: {one_side: 0.933, one_base: 0.022, bases: 0.022, widespread: 0.023}}
      pleural_effusion:
        p: 0.54
        details: {site: {one_side: 0.088, one_base: 0.35, bases: 0.499, widespread: 0.063}}
      copd:
        p: 0.57
        details: {site: {one_side: 0.037, one_base: 0.044, bases: 0.05, widespread: 0.869}}
      pneumonia:
        p: 0.25
        details: {site: {one_side: 0.19, one_base: 0.671, bases: 0.064, widespread: 0.075}}
      asthma_attack:
        p: 0.36
        details: {site: {one_side: 0.031, one_base: 0.033, bases: 0.031, widespread: 0.905}}
      lung_cancer: {p: 0.16, details: {site: {one_side: 0.6}}}
      obesity_hypoventilation:
        p: 0.33
        details: {site: {one_side: 0.025, one_base: 0.025, bases: 0.48, widespread: 0.47}}
      pulmonary_infarction:
        p: 0.15
        details: {site: {one_side: 0.12, one_base: 0.23, bases: 0.39, widespread: 0.26}}
      obesity: {p: 0.04, details: {site: {bases: 0.45, widespread: 0.5}}}
      smoker: {p: 0.02, details: {site: {widespread: 0.8}}}
      pulmonary_congestion: {p: 0.06, details: {site: {bases: 0.75, widespread: 0.15}}}
  dullness:
    name: Dullness to percussion
    synonyms: [dull percussion, dull to percussion, stony dullness, percussion dullness,
      dull percussion note, stony dull, basal dullness, Ewart sign]
    section: examination
    silence: 0.36
    prior: 0.0069
    details:
      site:
        values:
          one_side: [right, left, unilateral, right upper chest, left upper chest, right lung base,
            left lung base]
          both_sides: [bilateral, bibasal, both bases, lung bases, both lung bases]
        usual: {one_side: 0.55}
    causes:
      pleural_effusion: {p: 0.68, details: {site: {one_side: 0.55, both_sides: 0.45}}}
      pneumonia: {p: 0.29, details: {site: {one_side: 0.86, both_sides: 0.14}}}
      pericardial_effusion: {p: 0.06, details: {site: {one_side: 0.9}}}
      lung_cancer: {p: 0.12, details: {site: {one_side: 0.95}}}
  hyperresonance:
    name: Hyperresonance
    synonyms: [hyperresonant, hyperresonant chest, hyper-resonant, hyperresonant percussion,
      tympanitic chest, tympanic percussion, hyperresonance to percussion]
    section: examination
    silence: 0.25
    prior: 0.001
    details:
      site:
        values:
          one_side: [right, left, unilateral, right-sided, left-sided]
          both_sides: [bilateral, diffuse]
        usual: {one_side: 0.3}
    causes:
      pneumothorax: {p: 0.66, details: {site: {one_side: 0.967, both_sides: 0.033}}}
      copd: {p: 0.3, details: {site: {one_side: 0.036, both_sides: 0.964}}}
      asthma_attack: {p: 0.11, details: {site: {both_sides: 0.97}}}
  bronchial_breathing:
    name: Bronchial breathing
    synonyms: [bronchial breath sounds, tubular breath sounds, increased fremitus,
      increased tactile fremitus, increased vocal resonance, signs of consolidation]
    section: examination
    silence: 0.37
    prior: 0.001
    causes:
      lung_cancer: 0.04
      tuberculosis: 0.12
      coughing_pneumonia: 0.31
      pneumonia: 0.06
      pleural_effusion: 0.04
      pericardial_effusion: 0.03
  egophony:
    name: Egophony
    synonyms: [whispered pectoriloquy, bronchophony, E-to-A change]
    section: examination
    silence: 0.22
    prior: 0.006
    causes: {pleural_effusion: 0.12, coughing_pneumonia: 0.2}
  reduced_fremitus:
    name: Reduced fremitus or expansion
    synonyms: [decreased fremitus, decreased tactile fremitus, reduced tactile fremitus,
      reduced chest expansion, asymmetric chest expansion, reduced vocal resonance, absent fremitus,
      asymmetric chest movement, unequal chest expansion]
    section: examination
    silence: 0.1
    prior: 0.022
    details:
      site:
        values:
          one_side: [right, left, unilateral, one side, asymmetric]
          both_sides: [bilateral, symmetric, both bases]
        usual: {one_side: 0.5}
    causes:
      pleural_effusion: 0.7
      pneumothorax: {p: 0.63, details: {site: {one_side: 0.97}}}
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
    silence: 0.32
    prior: 0.0005
    causes:
      pleurisy: 0.16
      right_sided_endocarditis: 0.08
      pleural_effusion: 0.025
  tracheal_deviation:
    name: Tracheal deviation
    synonyms: [deviated trachea, trachea deviated, tracheal shift, trachea shifted,
      heart sounds shifted, shifted heart sounds]
    section: examination
    importance: grave
    silence: 0.45
    prior: 0.0005
    causes:
      tension_pneumothorax: 0.62
      pleural_effusion: 0.01
      lung_cancer: 0.03
      pneumothorax: 0.03
      past_tuberculosis: 0.03
      interstitial_lung_disease: 0.015
  subcutaneous_emphysema:
    name: Subcutaneous emphysema
    synonyms: [surgical emphysema, chest wall crepitus, Hamman sign, subcutaneous air, crepitus]
    section: examination
    silence: 0.33
    prior: 0.00041
    causes:
      pneumothorax: 0.082
      chest_trauma: 0.059
      other_infection: 0.01
      asthma_attack: 0.01
  chest_wall_tenderness:
    name: Chest wall tenderness
    synonyms: [reproducible chest pain, pain reproduced by palpation, tender chest wall,
      costochondral tenderness, reproducible on palpation, sternal tenderness]
    section: examination
    silence: 0.37
    prior: 0.012
    causes:
      chest_wall_pain: 0.85
      chest_trauma: 0.75
      pulmonary_infarction: 0.08
      pneumothorax: 0.04
      pericarditis: 0.04
      recent_fall: 0.06
