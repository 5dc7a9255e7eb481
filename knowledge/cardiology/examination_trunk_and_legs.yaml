# Signs in the abdomen and legs.
format: 1

findings:
  edema:
    name: Leg edema
    synonyms: [edema, leg swelling, ankle swelling, pedal edema, peripheral edema, ankle edema,
      lower extremity edema, lower limb edema, swollen legs, swollen ankles, dependent edema,
      sacral edema, pretibial edema, pitting edema, swollen feet, foot swelling,
      lower extremity swelling]
    section: examination
    silence: 0.55
    masks: [weight_gain]
    prior: {p: 0.038, by: age, at: {35: 0.017, 80: 0.068}}
    details:
      severity:
        values:
          mild: [trace, slight, "1+", minimal, grade 1]
          moderate: ["2+", to knees, to mid-shin, grade 2, to mid-calf, to mid-leg]
          severe: ["3+", "4+", gross, marked, massive, to thighs, generalized, to waist, to groin,
            to hips, grade 3, grade 4, to sacrum, to chest, to lower back, to ribs]
        usual: {mild: 0.72, moderate: 0.24}
      side:
        values:
          both: [bilateral, symmetric]
          one: [unilateral, left, right, asymmetric, right more than left, left more than right]
        usual: {both: 0.88}
    causes:
      right_heart_failure:
        p: 0.86
        onset: "1 day"
        details:
          severity: {mild: 0.16, moderate: 0.44, severe: 0.4}
          side: {both: 0.957, one: 0.043}
      high_blood_volume:
        p: 0.44
        onset: "1 day"
        details:
          severity: {mild: 0.48, moderate: 0.38, severe: 0.14}
          side: {both: 0.972, one: 0.028}
      chronic_heart_failure:
        p: 0.19
        details: {side: {both: 0.968, one: 0.032}, severity: {mild: 0.565, moderate: 0.39, severe: 0.045}}
      nephrotic_syndrome:
        p: 0.92
        details: {severity: {mild: 0.086, moderate: 0.34, severe: 0.574}, side: {both: 0.97}}
      cirrhosis: {p: 0.51, details: {severity: {mild: 0.33, moderate: 0.42, severe: 0.25}, side: {both: 0.97}}}
      venous_insufficiency:
        p: 0.64
        details:
          side: {both: 0.79, one: 0.21}
          severity: {mild: 0.693, moderate: 0.27, severe: 0.037}
      deep_vein_thrombosis:
        p: 0.36
        details:
          side: {both: 0.078, one: 0.922}
          severity: {mild: 0.38, moderate: 0.47, severe: 0.15}
      dihydropyridine: {p: 0.084, details: {severity: {mild: 0.7, moderate: 0.26, severe: 0.04}}}
      pregnancy:
        p: 0.25
        details:
          severity: {mild: 0.758, moderate: 0.21, severe: 0.032}
          side: {both: 0.933, one: 0.067}
      overt_hypothyroidism: {p: 0.19, details: {severity: {mild: 0.69, moderate: 0.27, severe: 0.04}}}
      glomerulonephritis: 0.39
      glitazone: 0.11
      severe_anemia: 0.13
      malnutrition: 0.08
      obesity: {p: 0.026, details: {side: {both: 0.95}}}
      copd: {p: 0.068, details: {side: {both: 0.95}}}
      ascites_state: {p: 0.59, details: {severity: {mild: 0.28, moderate: 0.45, severe: 0.27}, side: {both: 0.97}}}
  congestion_signs:
    name: "Signs of heart failure, not itemized"
    section: examination
    silence: 0
    masks: [crackles, edema, raised_jugular_pressure, third_heart_sound]
    prior: 0.003
    causes:
      pulmonary_congestion: 0.75
      right_heart_failure: 0.8
      high_blood_volume: 0.3
      high_right_atrial_pressure: 0.3
  anasarca:
    name: Anasarca
    synonyms: [generalized edema, whole-body swelling, generalized swelling, scrotal edema,
      scrotal swelling, total body edema]
    section: examination
    silence: 0.3
    masks: [edema]
    prior: 0.00085
    causes:
      nephrotic_syndrome: 0.32
      right_heart_failure: {p: 0.045, onset: "1 week"}
      constrictive_pericarditis: 0.15
      cirrhosis: 0.08
      high_output_failure: 0.072
      overt_hypothyroidism: 0.05
      tricuspid_regurgitation: 0.058
      cor_pulmonale: 0.077
      renal_fluid_overload: 0.12
      thiamine_deficiency: 0.14
  unilateral_leg_swelling:
    name: "One swollen, warm calf"
    synonyms: [calf swelling, swollen calf, unilateral calf swelling, signs of DVT,
      clinical signs of DVT, swollen tender calf, calf asymmetry, calf erythema]
    section: examination
    silence: 0.51
    masks: [edema, calf_pain]
    prior: 0.01
    causes:
      deep_vein_thrombosis: 0.47
      venous_insufficiency: 0.04
      other_infection: 0.04
  one_swollen_arm:
    name: One swollen arm
    synonyms: [unilateral arm swelling]
    section: examination
    silence: 0
    prior: 0.002
    causes:
      deep_vein_thrombosis: 0.044
      central_line: 0.03
      arteriovenous_fistula: 0.06
      cancer: 0.01
      lung_cancer: 0.02
      other_infection: 0.02
  venous_stasis_changes:
    name: Varicose veins or stasis changes
    synonyms: [varicose veins, stasis dermatitis, venous stasis changes, hemosiderin staining,
      venous ulcer, lipodermatosclerosis, varicosities]
    section: examination
    importance: minor
    silence: 0.17
    prior: 0.013
    causes: {venous_insufficiency: 0.75, tricuspid_regurgitation: 0.092}
  hepatomegaly:
    name: Enlarged liver
    synonyms: [hepatomegaly, palpable liver, tender hepatomegaly, liver edge palpable,
      liver enlarged, congestive hepatomegaly, tender liver, hepatosplenomegaly, hepatic congestion]
    section: examination
    silence: 0.17
    prior: 0.018
    causes:
      liver_congestion: 0.58
      cirrhosis: 0.23
      systemic_amyloidosis: 0.3
      hemochromatosis: 0.55
      carcinoid_syndrome: 0.55
      heavy_alcohol_use: 0.08
      hemolytic_disease: 0.25
      cancer: 0.035
      copd: 0.045
      hypereosinophilia: 0.15
      sarcoidosis: 0.1
      endocarditis: 0.087
      viral_hepatitis: 0.06
      arteriovenous_malformation: 0.2
      schistosomiasis: 0.4
      obesity: 0.03
  pulsatile_liver:
    name: Pulsatile liver
    synonyms: [pulsatile hepatomegaly, hepatic pulsation, liver pulsation, pulsating liver]
    section: examination
    silence: 0.2
    masks: [hepatomegaly]
    prior: 0.00014
    causes: {constrictive_pericarditis: 0.056, severe_tricuspid_regurgitation: 0.54}
  splenomegaly:
    name: Enlarged spleen
    synonyms: [splenomegaly, palpable spleen, spleen tip palpable]
    section: examination
    silence: 0.23
    prior: 0.0048
    causes:
      cirrhosis: 0.48
      endocarditis: 0.04
      hemolytic_disease: 0.47
      constrictive_pericarditis: 0.086
      cancer: 0.027
      systemic_amyloidosis: 0.095
      sarcoidosis: 0.08
      liver_congestion: 0.026
      viral_illness: 0.011
      hypereosinophilia: 0.28
      connective_tissue_disease: 0.04
      schistosomiasis: 0.4
      b12_deficiency: 0.08
      tuberculosis: 0.046
      low_blood_counts: 0.068
      lingering_endocarditis: 0.29
  ascites:
    name: Ascites
    synonyms: [shifting dullness, fluid wave, fluid thrill, bulging flanks, flank dullness,
      tense ascites, paracentesis, recurrent ascites, refractory ascites, chylous ascites]
    section: examination
    silence: 0.3
    masks: [abdominal_distension, weight_gain]
    prior: 0.0023
    causes: {ascites_state: 0.86, obesity: 0.0055}
  peritoneal_signs:
    name: Guarding or rebound
    synonyms: [guarding, rebound tenderness, rigid abdomen, peritonism, abdominal rigidity,
      Murphy sign]
    section: examination
    importance: grave
    silence: 0.57
    prior: 0.002
    causes:
      other_infection: 0.3
      pancreatitis: 0.35
      hemorrhage: 0.16
      urinary_infection: 0.02
  flank_tenderness:
    name: Flank tenderness
    synonyms: [costovertebral angle tenderness, CVA tenderness, costovertebral tenderness,
      renal angle tenderness, loin tenderness]
    section: examination
    silence: 0.12
    prior: 0.0021
    causes:
      urinary_infection: 0.28
      nephrotic_syndrome: 0.03
      systemic_embolism: 0.055
      hemorrhage: 0.033
      glomerulonephritis: 0.05
      urinary_obstruction: 0.02
  spinal_tenderness:
    name: Spinal tenderness
    synonyms: [lumbar tenderness, vertebral tenderness, spine tenderness]
    section: examination
    silence: 0
    prior: 0.0034
    causes:
      endocarditis: 0.045
      other_infection: 0.03
      myeloma: 0.2
      tuberculosis: 0.03
      cancer: 0.02
  pelvic_infection_signs:
    name: "Tender uterus or prostate, or foul discharge"
    synonyms: [tender uterus, uterine tenderness, cervical motion tenderness, adnexal tenderness,
      foul lochia, malodorous vaginal discharge, foul vaginal discharge, purulent vaginal discharge]
    section: examination
    silence: 0
    prior: 0.0003
    causes: {other_infection: 0.04, urinary_infection: 0.03}
  pulsatile_abdominal_mass:
    name: Pulsatile abdominal mass
    section: examination
    prior: 0.0003
    causes:
      peripheral_arterial_disease: 0.03
      hemorrhage: {p: 0.15, when: [atherosclerosis]}
      arteriovenous_malformation: 0.11
    silence: 0.3
  palpable_mass:
    name: Palpable lump
    synonyms: [breast mass, breast lump, abdominal mass, pelvic mass, flank mass, epigastric mass,
      testicular mass]
    section: examination
    silence: 0
    prior: 0.004
    causes:
      cancer: 0.045
      hemorrhage: 0.036
      urinary_obstruction: 0.02
      overactive_gland: 0.027
      hypothyroidism: 0.01
      other_infection: 0.015
  palpable_kidneys:
    name: Palpable kidneys
    synonyms: [ballotable kidneys, bilateral abdominal masses, bilateral flank masses]
    section: examination
    silence: 0
    prior: 0.00011
    causes: {chronic_kidney_disease: 0.018}
