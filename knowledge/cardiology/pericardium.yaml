# Diseases of the pericardium.
format: 1

states:
  pericarditis:
    name: Acute pericarditis
    synonyms: [pericarditis, viral pericarditis, uremic pericarditis, Dressler syndrome,
      postpericardiotomy syndrome, tuberculous pericarditis]
    diagnostic: true
    prior:
      p: 0.008
      by: age
      at: {20: 0.018, 45: 0.009, 80: 0.003}
      scaled:
        male: 1.3
        past_pericarditis: 12
        recent_cardiac_procedure: 15
        recent_vaccination: 4
        chest_radiation: 2.5
        cancer: 1.6
        inflammatory_arthritis: 2.8
        colchicine: 4
        mesalazine: 5.4
        st_elevation is anterior and st_elevation is inferior and st_elevation is lateral: 9
        autoinflammatory_disease: 20
        inflammatory_bowel_disease or small_vessel_vasculitis or igg4_disease: 2.6
        chest_trauma or chest_procedure or bone_cement: 3.4
        checkpoint_inhibitor or stem_cell_transplant or clozapine: 3.2
        hydralazine or serosal_kinase_inhibitor: 3.8
        dialysis or hiv: 3.2
        recent_chest_infection or sick_contact: 1.7
        catheter_complication: 4
    causes:
      viral_illness: 0.027
      myocarditis: 0.06
      recent_myocardial_infarction: 0.06
      uremia: 0.11
      connective_tissue_disease: 0.072
      tuberculosis: 0.21
      acute_rheumatic_fever: 0.2
      purulent_pericarditis: 0.981
      hyperthyroidism: 0.0035
      chemotherapy: 0.006
      aortic_dissection: 0.018
      overt_hypothyroidism: 0.0086
      hypereosinophilia: 0.056
      lyme_carditis: 0.074
      large_infarction: 0.013
    corrected_by: {colchicine: 0.3}
    tempo: {minutes: 0.013, hours: 0.22, days: 0.647, weeks: 0.097, months: 0.023}
    develops_over: 3 days
    danger: {threshold: 0.05, settled_by: [pr_depression, pericardial_rub]}
    past_episodes: [{state: past_pericarditis}]
  purulent_pericarditis:
    name: Purulent pericarditis
    synonyms: [bacterial pericarditis, pyopericardium]
    diagnostic: true
    causes:
      sepsis: 0.029
      pneumonia: 0.0022
      endocarditis: 0.0065
    tempo: {hours: 0.08, days: 0.66, weeks: 0.24, months: 0.02}
    develops_over: 3 days
    past_episodes: [{state: past_pericarditis}]
  pericardial_effusion:
    name: Pericardial effusion
    synonyms: [malignant pericardial effusion, chronic pericardial effusion]
    diagnostic: true
    note: Moderate or large; a small rim of fluid is a mechanism
    prior:
      p: 0.006
      scaled:
        recent_cardiac_procedure: 43
        chest_radiation: 3.5
        hiv: 2.7
        anticoagulant: 1.9
        central_line: 3
        pericardiocentesis: 90
        serosal_kinase_inhibitor or stem_cell_transplant or transplanted_heart: 10
        hydralazine or checkpoint_inhibitor: 6.1
        past_pericarditis or autoinflammatory_disease or igg4_disease: 4.6
        chest_trauma or chest_procedure: 6.3
        inflammatory_arthritis or small_vessel_vasculitis: 2.8
        malnutrition or marrow_disease or ovarian_stimulation: 3.3
    causes:
      pericarditis: 0.22
      cancer: 0.027
      overt_hypothyroidism: 0.12
      uremia: 0.042
      tuberculosis: {p: 0.87, when: [pericarditis]}
      connective_tissue_disease: 0.032
      pulmonary_hypertension: 0.01
      myocarditis: 0.018
      end_stage_renal_disease: 0.03
      purulent_pericarditis: 0.86
      lung_cancer: 0.086
      metastatic_cancer: 0.03
    tempo: {hours: 0.036, days: 0.18, weeks: 0.453, months: 0.31, years: 0.021}
    develops_over: 3 weeks
    past_episodes: [{state: past_pericarditis}]
  small_pericardial_effusion:
    name: Small pericardial effusion
    prior: 0.0068
    causes:
      pericarditis: 0.42
      myocarditis: 0.22
      right_heart_failure: 0.058
      cardiac_amyloidosis: 0.35
      overt_hypothyroidism: 0.18
      pulmonary_hypertension: 0.1
      end_stage_renal_disease: 0.13
      constrictive_pericarditis: 0.12
      recent_myocardial_infarction: 0.12
      aortic_dissection: 0.15
      nephrotic_syndrome: 0.11
      endocarditis: 0.11
      connective_tissue_disease: 0.11
      severe_anemia: 0.1
    develops_over: "2 weeks"
  hemopericardium:
    name: Bleeding into the pericardium
    synonyms: [hemopericardium]
    prior:
      p: 0.00014
      scaled:
        chest_trauma: 360
        recent_cardiac_procedure: 320
        anticoagulant: 5.9
        major_trauma or chest_procedure or bone_cement: 75
        central_line or congenital_repair or pacemaker or defibrillator: 20
        btk_inhibitor or hemophilia: 15
        catheter_complication: 58
    causes: {free_wall_rupture: 0.94, aortic_dissection: 0.06}
    worsened_by: {anticoagulant: 0.11, heparin: 0.36, thrombolysis: 0.58}
    tempo: {minutes: 0.35, hours: 0.458, days: 0.18, weeks: 0.012}
    develops_over: 1 hour
    past_episodes: [{state: hemopericardium, within: 1 week}, {state: past_pericarditis}]
  cardiac_tamponade:
    name: Cardiac tamponade
    synonyms: [tamponade, pericardial tamponade]
    diagnostic: true
    note: A hypothyroid effusion gathers so slowly that it seldom compresses the heart
    causes:
      pericardial_effusion: {p: 0.35, scaled: {hypothyroidism: 0.4, cancer: 1.1}}
      hemopericardium: 0.89
    corrected_by: {pericardiocentesis: 0.95, overt_hypothyroidism: 0.67}
    tempo: {minutes: 0.055, hours: 0.11, days: 0.47, weeks: 0.32, months: 0.045}
    develops_over: "1 day"
    danger: {threshold: 0.02, settled_by: [echo_chamber_collapse, echo_pericardial_effusion]}
    past_episodes: [{state: past_pericarditis}]
  constrictive_pericarditis:
    name: Constrictive pericarditis
    synonyms: [pericardial constriction, constriction, effusive-constrictive pericarditis]
    diagnostic: true
    prior:
      p: 0.004
      scaled:
        chest_radiation: 11
        past_pericarditis: 32
        past_tuberculosis: 8.4
        coronary_bypass or cardiac_surgery or prosthetic_valve: 2.1
        endemic_origin: 2.1
        end_stage_renal_disease or dialysis: 5.3
        connective_tissue_disease or inflammatory_arthritis: 2.5
        asbestos_exposure: 4
        old_chest_injury: 4.5
        valve_toxic_drug: 5
        igg4_disease: 21
        transplanted_heart or stem_cell_transplant or autoinflammatory_disease: 3.8
        pericardiocentesis: 9.6
        cancer or lung_cancer: 1.5
        recent_cardiac_procedure or af_ablation or pacemaker: 1.5
    causes:
      tuberculosis: 0.046
      pericarditis: 0.04
      purulent_pericarditis: 0.08
    tempo: {hours: 0.029, days: 0.13, weeks: 0.14, months: 0.421, years: 0.28}
    develops_over: 1 year
  epicardial_injury:
    name: Inflamed epicardium
    causes: {pericarditis: {p: 0.54, scaled: {end_stage_renal_disease or dialysis: 0.18}}}
    corrected_by: {tuberculosis: 0.72}
    develops_over: 1 day
