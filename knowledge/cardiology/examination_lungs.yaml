# Signs in the chest.
format: 1

findings:
  crackles:
    name: Crackles
    synonyms: [rales, crepitations, creps, crepitus on auscultation, lung crackles,
      inspiratory crackles, pulmonary rales, moist rales]
    section: examination
    silence: 0.5
    prior: {p: 0.04, by: age, at: {40: 0.018, 85: 0.09}}
    details:
      site:
        values:
          bases: [bibasal, bibasilar, basal, basilar, both bases, at the bases, lung bases,
            lower zones, bilateral]
          widespread: [diffuse, throughout, halfway up, to mid zones, to apices, all fields,
            both lung fields, lower half, lower halves, two thirds up, midzones, mid lung]
          one_side: [right, left, unilateral, focal, localized, right base, left base,
            right lower lobe, left lower lobe, right-sided, left-sided, right lung, left lung,
            right upper lobe, left upper lobe, right middle lobe, right apex, left apex,
            right mid zone, left mid zone]
        usual: {bases: 0.66, widespread: 0.06}
      quality:
        values:
          velcro: [Velcro-like, dry, cellophane, tearing velcro]
          fine: [end-inspiratory, late inspiratory]
          coarse: [wet, moist]
        usual: {velcro: 0.02, fine: 0.55}
    causes:
      pulmonary_congestion: {p: 0.68, details: {site: {bases: 0.85, widespread: 0.1}}}
      pulmonary_edema:
        p: 0.85
        details: {site: {bases: 0.52, widespread: 0.44}, quality: {coarse: 0.6, fine: 0.39}}
      pneumonia:
        p: 0.62
        details: {site: {one_side: 0.72, bases: 0.2}, quality: {coarse: 0.62, fine: 0.37}}
      interstitial_lung_disease:
        p: 0.88
        details: {site: {bases: 0.83, widespread: 0.14}, quality: {velcro: 0.45, fine: 0.5}}
      ards:
        p: 0.82
        details: {site: {widespread: 0.52, bases: 0.45}, quality: {coarse: 0.6, fine: 0.39}}
      pulmonary_embolism: {p: 0.07, details: {site: {one_side: 0.68}}}
      bronchiectasis: {p: 0.65, details: {quality: {coarse: 0.85}}}
      copd_exacerbation: {p: 0.2, details: {quality: {coarse: 0.7}}}
      copd: 0.1
      tuberculosis: {p: 0.35, details: {site: {one_side: 0.75}}}
      right_sided_endocarditis: 0.3
      acute_mitral_regurgitation: {p: 0.14, details: {site: {one_side: 0.8}}}
      pulmonary_infarction: {p: 0.35, details: {site: {one_side: 0.85}}}
      lung_cancer: 0.08
      pleural_effusion: 0.08
  wheeze:
    name: Wheeze
    synonyms: [wheezing, wheezes, expiratory wheeze, end-expiratory wheeze, polyphonic wheeze,
      wheezy, bronchospasm, sibilant rhonchi]
    section: examination
    silence: 0.45
    masks: [prolonged_expiration]
    prior: 0.035
    details:
      site:
        values:
          localized: [focal, unilateral, monophonic, fixed, right, left]
          widespread: [diffuse, bilateral, scattered, polyphonic, throughout]
        usual: {localized: 0.06}
    causes:
      bronchospasm: {p: 0.8, details: {site: {localized: 0.02}}}
      asthma: 0.2
      pulmonary_congestion: 0.07
      pneumonia: {p: 0.08, details: {site: {localized: 0.35}}}
      pulmonary_embolism: 0.04
      lung_cancer: {p: 0.06, details: {site: {localized: 0.75}}}
      smoker: 0.08
      mitral_stenosis: 0.06
      pulmonary_edema: 0.12
      hypereosinophilia: 0.2
      interstitial_lung_disease: 0.04
      ards: 0.06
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
    silence: 0.1
    prior: 0.012
    causes:
      copd_exacerbation: 0.4
      copd: 0.18
      pneumonia: 0.25
      bronchiectasis: 0.5
      ards: 0.2
      asthma_attack: 0.2
  prolonged_expiration:
    name: Prolonged expiration
    synonyms: [prolonged expiratory phase, pursed-lip breathing, pursed lips, long expiratory phase,
      prolonged forced expiratory time]
    section: examination
    silence: 0.2
    prior: 0.02
    causes:
      copd: 0.36
      bronchospasm: 0.25
      smoker: 0.05
  barrel_chest:
    name: Barrel chest
    synonyms: [barrel-shaped chest, increased AP diameter, increased anteroposterior diameter,
      hyperinflated chest, hyperexpanded chest, Hoover sign]
    section: examination
    silence: 0.2
    prior: 0.002
    causes: {copd: 0.4, asthma_attack: 0.06}
  reduced_breath_sounds:
    name: Reduced breath sounds
    synonyms: [decreased breath sounds, diminished breath sounds, absent breath sounds,
      reduced air entry, decreased air entry, distant breath sounds, poor air entry,
      quiet breath sounds, silent chest, no breath sounds, poor air movement]
    section: examination
    silence: 0.35
    prior: 0.015
    details:
      site:
        values:
          one_side: [right, left, unilateral, right-sided, left-sided, right lung, left lung,
            right hemithorax, left hemithorax, right apex, left apex]
          one_base: [right base, left base, right lower lobe, left lower lobe, lower right,
            lower left]
          bases: [bibasal, bibasilar, both bases, at the bases, basal]
          widespread: [bilateral, diffuse, throughout, global, generalized]
        usual: {one_side: 0.12, one_base: 0.2, bases: 0.42}
    causes:
      pneumothorax: {p: 0.88, details: {site: {one_side: 0.93}}}
      pleural_effusion: {p: 0.62, details: {site: {bases: 0.45, one_base: 0.35, one_side: 0.13}}}
      copd: {p: 0.42, details: {site: {widespread: 0.85}}}
      pneumonia: {p: 0.28, details: {site: {one_base: 0.58, one_side: 0.27}}}
      asthma_attack: {p: 0.25, details: {site: {widespread: 0.9}}}
      lung_cancer: {p: 0.15, details: {site: {one_side: 0.6}}}
      obesity_hypoventilation: {p: 0.4, details: {site: {widespread: 0.55, bases: 0.4}}}
      pulmonary_infarction: 0.15
  dullness:
    name: Dullness to percussion
    synonyms: [dull percussion, dull to percussion, stony dullness, percussion dullness,
      dull percussion note, stony dull, basal dullness, Ewart sign]
    section: examination
    silence: 0.2
    prior: 0.005
    details:
      site:
        values: {one_side: [right, left, unilateral], both_sides: [bilateral, bibasal, both bases]}
        usual: {one_side: 0.55}
    causes:
      pleural_effusion: {p: 0.62, details: {site: {one_side: 0.5}}}
      pneumonia: {p: 0.27, details: {site: {one_side: 0.88}}}
      pericardial_effusion: {p: 0.06, details: {site: {one_side: 0.9}}}
      lung_cancer: {p: 0.12, details: {site: {one_side: 0.95}}}
  hyperresonance:
    name: Hyperresonance
    synonyms: [hyperresonant, hyperresonant chest, hyper-resonant, hyperresonant percussion,
      tympanitic chest, tympanic percussion, hyperresonance to percussion]
    section: examination
    silence: 0.3
    prior: 0.001
    details:
      site:
        values:
          one_side: [right, left, unilateral, right-sided, left-sided]
          both_sides: [bilateral, diffuse]
        usual: {one_side: 0.3}
    causes:
      pneumothorax: {p: 0.68, details: {site: {one_side: 0.97}}}
      copd: {p: 0.25, details: {site: {both_sides: 0.97}}}
      asthma_attack: {p: 0.12, details: {site: {both_sides: 0.97}}}
  bronchial_breathing:
    name: Bronchial breathing
    synonyms: [bronchial breath sounds, tubular breath sounds, increased fremitus,
      increased tactile fremitus, increased vocal resonance, signs of consolidation]
    section: examination
    silence: 0.2
    prior: 0.001
    causes:
      pneumonia: 0.22
      lung_cancer: 0.04
      tuberculosis: 0.12
  egophony:
    name: Egophony
    synonyms: [whispered pectoriloquy, bronchophony, E-to-A change]
    section: examination
    silence: 0.15
    prior: 0.006
    causes: {pneumonia: 0.15, pleural_effusion: 0.12}
  reduced_fremitus:
    name: Reduced fremitus or expansion
    synonyms: [decreased fremitus, decreased tactile fremitus, reduced tactile fremitus,
      reduced chest expansion, asymmetric chest expansion, reduced vocal resonance, absent fremitus,
      asymmetric chest movement, unequal chest expansion]
    section: examination
    silence: 0.1
    prior: 0.022
    causes:
      pleural_effusion: 0.72
      pneumothorax: 0.6
      copd: 0.18
      pneumonia: 0.08
      obesity: 0.04
  pleural_rub:
    name: Pleural rub
    synonyms: [pleural friction rub]
    section: examination
    silence: 0.3
    prior: 0.0005
    causes:
      pleurisy: 0.14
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
      tension_pneumothorax: 0.65
      pleural_effusion: 0.01
      lung_cancer: 0.03
      pneumothorax: 0.03
      past_tuberculosis: 0.03
      interstitial_lung_disease: 0.015
  subcutaneous_emphysema:
    name: Subcutaneous emphysema
    synonyms: [surgical emphysema, chest wall crepitus, crepitus, Hamman sign, subcutaneous air]
    section: examination
    silence: 0.35
    prior: 0.0002
    causes: {pneumothorax: 0.14, chest_trauma: 0.05}
  chest_wall_tenderness:
    name: Chest wall tenderness
    synonyms: [reproducible chest pain, pain reproduced by palpation, tender chest wall,
      costochondral tenderness, reproducible on palpation, sternal tenderness]
    section: examination
    silence: 0.45
    prior: 0.015
    causes: {chest_wall_pain: 0.82, chest_trauma: 0.75}
