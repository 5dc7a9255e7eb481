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
        recent_cardiac_procedure: 12
        recent_vaccination: 4
        chest_radiation: 2
        cancer: 1.5
        inflammatory_arthritis: 2
        colchicine: 4
        mesalazine: 4
        st_elevation is anterior and st_elevation is inferior and st_elevation is lateral: 8
        autoinflammatory_disease: 20
        inflammatory_bowel_disease or small_vessel_vasculitis or igg4_disease: 3
        chest_trauma or chest_procedure or bone_cement: 5
        checkpoint_inhibitor or stem_cell_transplant or clozapine: 4
        hydralazine or serosal_kinase_inhibitor: 3
        dialysis or hiv: 3
        recent_chest_infection or sick_contact: 2
    causes:
      viral_illness: 0.045
      myocarditis: 0.2
      recent_myocardial_infarction: 0.1
      acute_myocardial_infarction: 0.012
      uremia: 0.08
      connective_tissue_disease: 0.05
      tuberculosis: 0.14
      acute_rheumatic_fever: 0.2
      purulent_pericarditis: 0.98
      hyperthyroidism: 0.004
      chemotherapy: 0.006
      aortic_dissection: 0.03
      overt_hypothyroidism: 0.01
      hypereosinophilia: 0.08
      lyme_carditis: 0.08
    corrected_by: {colchicine: 0.3}
    tempo: {minutes: 0.02, hours: 0.27, days: 0.53, weeks: 0.15, months: 0.03}
    develops_over: 3 days
    danger: {threshold: 0.05, settled_by: [pr_depression, pericardial_rub]}
    past_episodes: [{state: past_pericarditis}]
  purulent_pericarditis:
    name: Purulent pericarditis
    synonyms: [bacterial pericarditis, pyopericardium]
    diagnostic: true
    causes:
      sepsis: 0.014
      pneumonia: 0.002
      endocarditis: 0.01
    tempo: {hours: 0.08, days: 0.66, weeks: 0.24, months: 0.02}
    develops_over: 3 days
    past_episodes: [{state: past_pericarditis}]
  pericardial_effusion:
    name: Pericardial effusion
    synonyms: [malignant pericardial effusion, chronic pericardial effusion]
    diagnostic: true
    note: Moderate or large; a small rim of fluid is a mechanism
    prior:
      p: 0.004
      scaled:
        recent_cardiac_procedure: 15
        chest_radiation: 3
        hiv: 3
        anticoagulant: 1.4
        central_line: 3
        pericardiocentesis: 100
        serosal_kinase_inhibitor or stem_cell_transplant or transplanted_heart: 12
        hydralazine or checkpoint_inhibitor: 5
        past_pericarditis or autoinflammatory_disease or igg4_disease: 5
        chest_trauma or chest_procedure: 5
        inflammatory_arthritis or small_vessel_vasculitis: 2.5
        malnutrition or marrow_disease or ovarian_stimulation: 2.5
    causes:
      pericarditis: 0.16
      cancer: 0.035
      overt_hypothyroidism: 0.12
      uremia: 0.07
      tuberculosis: {p: 0.85, when: [pericarditis]}
      connective_tissue_disease: 0.04
      pulmonary_hypertension: 0.025
      myocarditis: 0.04
      end_stage_renal_disease: 0.03
      purulent_pericarditis: 0.85
      lung_cancer: 0.05
      metastatic_cancer: 0.03
    tempo: {hours: 0.05, days: 0.33, weeks: 0.4, months: 0.19, years: 0.03}
    develops_over: 3 weeks
    past_episodes: [{state: past_pericarditis}]
  small_pericardial_effusion:
    name: Small pericardial effusion
    prior: 0.012
    causes:
      pericarditis: 0.45
      myocarditis: 0.3
      right_heart_failure: 0.1
      cardiac_amyloidosis: 0.4
      overt_hypothyroidism: 0.2
      pulmonary_hypertension: 0.15
      end_stage_renal_disease: 0.15
      constrictive_pericarditis: 0.2
      recent_myocardial_infarction: 0.12
      aortic_dissection: 0.15
      nephrotic_syndrome: 0.12
      endocarditis: 0.1
      connective_tissue_disease: 0.12
      severe_anemia: 0.1
    develops_over: "2 weeks"
  hemopericardium:
    name: Bleeding into the pericardium
    synonyms: [hemopericardium]
    prior:
      p: 0.0001
      scaled:
        chest_trauma: 800
        recent_cardiac_procedure: 600
        anticoagulant: 3
        major_trauma or chest_procedure or bone_cement: 100
        central_line or congenital_repair or pacemaker or defibrillator: 15
        btk_inhibitor or hemophilia: 15
    causes: {free_wall_rupture: 0.95, aortic_dissection: 0.12}
    worsened_by: {anticoagulant: 0.15, heparin: 0.4, thrombolysis: 0.6}
    tempo: {minutes: 0.35, hours: 0.5, days: 0.14, weeks: 0.01}
    develops_over: 1 hour
  cardiac_tamponade:
    name: Cardiac tamponade
    synonyms: [tamponade, pericardial tamponade]
    diagnostic: true
    note: A hypothyroid effusion gathers so slowly that it seldom compresses the heart
    causes:
      pericardial_effusion: {p: 0.27, scaled: {hypothyroidism: 0.4, cancer: 1.5}}
      hemopericardium: 0.85
    corrected_by: {pericardiocentesis: 0.95, overt_hypothyroidism: 0.55}
    tempo: {minutes: 0.08, hours: 0.22, days: 0.4, weeks: 0.25, months: 0.05}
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
        past_pericarditis: 18
        past_tuberculosis: 12
        coronary_bypass or cardiac_surgery or prosthetic_valve: 3.5
        endemic_origin: 3
        end_stage_renal_disease or dialysis: 3
        connective_tissue_disease or inflammatory_arthritis: 2.5
        asbestos_exposure: 3
        old_chest_injury: 4
        valve_toxic_drug: 5
        igg4_disease: 20
        transplanted_heart or stem_cell_transplant or autoinflammatory_disease: 4
        pericardiocentesis: 6
        cancer or lung_cancer: 2
        recent_cardiac_procedure or af_ablation or pacemaker: 1.6
    causes:
      tuberculosis: 0.06
      pericarditis: 0.035
      purulent_pericarditis: 0.08
    tempo: {hours: 0.03, days: 0.12, weeks: 0.2, months: 0.46, years: 0.19}
    develops_over: 1 year
  epicardial_injury:
    name: Inflamed epicardium
    causes: {pericarditis: {p: 0.66, scaled: {end_stage_renal_disease or dialysis: 0.2}}}
    corrected_by: {tuberculosis: 0.7}
    develops_over: 1 day
