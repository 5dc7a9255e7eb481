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
        recent_cardiac_procedure: 13
        recent_vaccination: 4
        chest_radiation: 2.3
        cancer: 1.6
        inflammatory_arthritis: 2.8
        colchicine: 4
        mesalazine: 5.1
        st_elevation is anterior and st_elevation is inferior and st_elevation is lateral: 8
        autoinflammatory_disease: 20
        inflammatory_bowel_disease or small_vessel_vasculitis or igg4_disease: 2.6
        chest_trauma or chest_procedure or bone_cement: 4
        checkpoint_inhibitor or stem_cell_transplant or clozapine: 3.2
        hydralazine or serosal_kinase_inhibitor: 3.8
        dialysis or hiv: 3.4
        recent_chest_infection or sick_contact: 1.7
        catheter_complication: 4
    causes:
      viral_illness: 0.027
      myocarditis: 0.11
      recent_myocardial_infarction: 0.074
      uremia: 0.12
      connective_tissue_disease: 0.05
      tuberculosis: 0.18
      acute_rheumatic_fever: 0.2
      purulent_pericarditis: 0.98
      hyperthyroidism: 0.004
      chemotherapy: 0.006
      aortic_dissection: 0.027
      overt_hypothyroidism: 0.0092
      hypereosinophilia: 0.056
      lyme_carditis: 0.074
      large_infarction: 0.018
    corrected_by: {colchicine: 0.3}
    tempo: {minutes: 0.015, hours: 0.24, days: 0.61, weeks: 0.11, months: 0.025}
    develops_over: 3 days
    danger: {threshold: 0.05, settled_by: [pr_depression, pericardial_rub]}
    past_episodes: [{state: past_pericarditis}]
  purulent_pericarditis:
    name: Purulent pericarditis
    synonyms: [bacterial pericarditis, pyopericardium]
    diagnostic: true
    causes:
      sepsis: 0.024
      pneumonia: 0.002
      endocarditis: 0.0081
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
        recent_cardiac_procedure: 29
        chest_radiation: 3
        hiv: 3.2
        anticoagulant: 2.6
        central_line: 3
        pericardiocentesis: 100
        serosal_kinase_inhibitor or stem_cell_transplant or transplanted_heart: 13
        hydralazine or checkpoint_inhibitor: 6.1
        past_pericarditis or autoinflammatory_disease or igg4_disease: 5
        chest_trauma or chest_procedure: 6.3
        inflammatory_arthritis or small_vessel_vasculitis: 2.2
        malnutrition or marrow_disease or ovarian_stimulation: 3.3
    causes:
      pericarditis: 0.19
      cancer: 0.027
      overt_hypothyroidism: 0.13
      uremia: 0.054
      tuberculosis: {p: 0.86, when: [pericarditis]}
      connective_tissue_disease: 0.04
      pulmonary_hypertension: 0.015
      myocarditis: 0.02
      end_stage_renal_disease: 0.03
      purulent_pericarditis: 0.85
      lung_cancer: 0.068
      metastatic_cancer: 0.03
    tempo: {hours: 0.042, days: 0.26, weeks: 0.491, months: 0.18, years: 0.027}
    develops_over: 3 weeks
    past_episodes: [{state: past_pericarditis}]
  small_pericardial_effusion:
    name: Small pericardial effusion
    prior: 0.0068
    causes:
      pericarditis: 0.45
      myocarditis: 0.25
      right_heart_failure: 0.07
      cardiac_amyloidosis: 0.38
      overt_hypothyroidism: 0.23
      pulmonary_hypertension: 0.12
      end_stage_renal_disease: 0.15
      constrictive_pericarditis: 0.14
      recent_myocardial_infarction: 0.12
      aortic_dissection: 0.17
      nephrotic_syndrome: 0.11
      endocarditis: 0.1
      connective_tissue_disease: 0.11
      severe_anemia: 0.1
    develops_over: "2 weeks"
  hemopericardium:
    name: Bleeding into the pericardium
    synonyms: [hemopericardium]
    prior:
      p: 0.000064
      scaled:
        chest_trauma: 560
        recent_cardiac_procedure: 520
        anticoagulant: 3
        major_trauma or chest_procedure or bone_cement: 81
        central_line or congenital_repair or pacemaker or defibrillator: 17
        btk_inhibitor or hemophilia: 15
        catheter_complication: 30
    causes: {free_wall_rupture: 0.95, aortic_dissection: 0.11}
    worsened_by: {anticoagulant: 0.13, heparin: 0.38, thrombolysis: 0.6}
    tempo: {minutes: 0.35, hours: 0.479, days: 0.16, weeks: 0.011}
    develops_over: 1 hour
    past_episodes: [{state: hemopericardium, within: 1 week}, {state: past_pericarditis}]
  cardiac_tamponade:
    name: Cardiac tamponade
    synonyms: [tamponade, pericardial tamponade]
    diagnostic: true
    note: A hypothyroid effusion gathers so slowly that it seldom compresses the heart
    causes:
      pericardial_effusion: {p: 0.41, scaled: {hypothyroidism: 0.4, cancer: 1.1}}
      hemopericardium: 0.82
    corrected_by: {pericardiocentesis: 0.95, overt_hypothyroidism: 0.55}
    tempo: {minutes: 0.055, hours: 0.14, days: 0.522, weeks: 0.25, months: 0.033}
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
        chest_radiation: 14
        past_pericarditis: 22
        past_tuberculosis: 8.4
        coronary_bypass or cardiac_surgery or prosthetic_valve: 3.2
        endemic_origin: 1.8
        end_stage_renal_disease or dialysis: 4.4
        connective_tissue_disease or inflammatory_arthritis: 2.9
        asbestos_exposure: 3.7
        old_chest_injury: 4
        valve_toxic_drug: 5
        igg4_disease: 20
        transplanted_heart or stem_cell_transplant or autoinflammatory_disease: 3.5
        pericardiocentesis: 6
        cancer or lung_cancer: 1.7
        recent_cardiac_procedure or af_ablation or pacemaker: 2
    causes:
      tuberculosis: 0.055
      pericarditis: 0.03
      purulent_pericarditis: 0.08
    tempo: {hours: 0.023, days: 0.083, weeks: 0.12, months: 0.604, years: 0.17}
    develops_over: 1 year
  epicardial_injury:
    name: Inflamed epicardium
    causes: {pericarditis: {p: 0.64, scaled: {end_stage_renal_disease or dialysis: 0.18}}}
    corrected_by: {tuberculosis: 0.72}
    develops_over: 1 day
