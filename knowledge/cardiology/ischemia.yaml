# Coronary disease, infarction and its complications, and the aorta.
format: 1

states:
  atherosclerosis:
    name: Atherosclerosis
    synonyms: [vascular disease, carotid stenosis, carotid disease, carotid endarterectomy]
    section: known
    prior:
      p: 0.2
      by: age
      at:
        25: 0.003
        35: 0.02
        50: 0.12
        65: 0.27
        85: 0.42
      scaled:
        male: 1.4
        female: 0.65
        smoker or ex_smoker: 1.7
        diabetes: 1.9
        hyperlipidemia or cholesterol > 240 or ldl_cholesterol > 160: 1.8
        hdl_cholesterol < 35: 1.3
        hypertension: 1.4
        family coronary_artery_disease or family acute_myocardial_infarction or family old_myocardial_infarction or sudden_death or family sudden_death: 1.7
        chronic_kidney_disease or end_stage_renal_disease: 1.6
        chest_radiation: 1.5
        inflammatory_arthritis or connective_tissue_disease or hiv: 1.6
        transplanted_heart or fragile_tissue_disease or kawasaki_disease: 2.5
        familial_hypercholesterolemia: 6
        diabetic_organ_damage: 2
    develops_over: 10 years
  coronary_artery_disease:
    name: Coronary artery disease
    synonyms: [CAD, coronary disease, coronary heart disease, CHD, ischemic heart disease, IHD,
      triple-vessel disease, three-vessel disease, multivessel disease, coronary atherosclerosis,
      heart disease]
    diagnostic: true
    background: true
    prior: 0.002
    causes: {atherosclerosis: 0.7}
    develops_over: "8 years"
    usually_known: 0.35
  stable_angina:
    name: Stable angina
    synonyms: [angina, angina pectoris, chronic stable angina, chronic coronary syndrome,
      effort angina]
    diagnostic: true
    prior: {p: 0.002, scaled: {aortitis or syphilis or kawasaki_disease or chest_radiation: 5.5}}
    causes: {coronary_artery_disease: 0.15}
    tempo: {minutes: 0.054, hours: 0.018, days: 0.042, weeks: 0.064, months: 0.592, years: 0.23}
    develops_over: 1 year
    usually_known: 0.54
  unstable_angina:
    name: Unstable angina
    synonyms: [preinfarction angina, acute coronary syndrome without infarction]
    diagnostic: true
    prior: {p: 0.001, scaled: {aortitis or syphilis or kawasaki_disease or chest_radiation: 6}}
    causes:
      coronary_artery_disease:
        p: 0.11
        scaled:
          chest_pain is exertion and chest_pain is rest or chest_pain is exertion and chest_pain is slight_effort: 4
        note: Effort pain that now also comes at rest is unstable by definition
      stable_angina: 0.042
      coronary_spasm: 0.54
    corrected_by: {acute_myocardial_infarction: 0.93}
    tempo: {minutes: 0.13, hours: 0.14, days: 0.3, weeks: 0.377, months: 0.033, years: 0.02}
    develops_over: 1 week
    danger: {threshold: 0.08, settled_by: [troponin, st_depression, coronary_stenosis]}
    past_episodes: [{state: coronary_artery_disease}]
  coronary_spasm:
    name: Coronary spasm
    synonyms: [vasospastic angina, Prinzmetal angina, variant angina, coronary vasospasm]
    diagnostic: true
    prior:
      p: 0.0015
      scaled:
        stimulant_use: 17
        smoker: 1.4
        fluoropyrimidine or vasoconstrictor_drug: 16
        cannabis_use or valve_toxic_drug or alcohol_binge: 3
    causes:
      hyperthyroidism: 0.008
      anaphylaxis: 0.024
      chemotherapy: 0.006
    tempo: {minutes: 0.28, hours: 0.22, days: 0.15, weeks: 0.13, months: 0.17, years: 0.05}
    develops_over: 1 day
  acute_myocardial_infarction:
    name: Acute myocardial infarction
    synonyms: [MI, AMI, acute MI, myocardial infarction, heart attack, infarct, infarction, STEMI,
      NSTEMI, non-STEMI, acute coronary syndrome, ACS]
    diagnostic: true
    prior:
      p: 0.012
      by: age
      at:
        20: 0.0003
        35: 0.0035
        50: 0.011
        70: 0.015
        85: 0.022
      scaled:
        male: 1.3
        female: 0.7
        smoker: 2.3
        diabetes: 1.2
        hyperlipidemia: 1.1
        stimulant_use: 5.4
        cannabis_use or anabolic_steroids or connective_tissue_disease or aortitis or hiv: 4.1
        chemotherapy or chest_trauma: 2
        thrombolysis or primary_pci: 31
        family coronary_artery_disease or family acute_myocardial_infarction: 1.7
        postpartum: 4.4
        thrombophilia or platelets > 700: 3.6
        stopped_antiplatelet: 4
        coronary_stent: 1.7
        envenoming: 4.3
        kawasaki_disease: 15
        fluoropyrimidine or vegf_inhibitor: 3
        prothrombotic_drug or vasoconstrictor_drug: 3.5
        fibromuscular_dysplasia: 10
        pregnancy or estrogen or ovarian_stimulation: 2.3
        small_vessel_vasculitis or igg4_disease or syphilis: 3
        protease_inhibitor or inflammatory_bowel_disease or inflammatory_arthritis: 1.6
        recent_surgery or recent_cardiac_procedure: 1.5
        heavy_exertion or emotional_stress: 2.1
        chest_radiation or transplanted_heart: 1.8
        anaphylactic_trigger or epinephrine: 3.4
        hemolytic_disease or marrow_disease: 1.4
        stopped_anticoagulant: 2.4
        catheter_complication: 3
        familial_hypercholesterolemia: 4
    causes:
      coronary_artery_disease: 0.16
      aortic_dissection: 0.04
      endocarditis: 0.017
      coronary_spasm: 0.11
      atrial_fibrillation: 0.0035
      nephrotic_syndrome: 0.01
      anaphylaxis: 0.038
      prosthetic_valve_failure: 0.02
      atrial_myxoma: 0.018
      hypereosinophilia: 0.02
    corrected_by: {thrombolysis: 0.27, primary_pci: 0.5}
    tempo: {minutes: 0.17, hours: 0.52, days: 0.23, weeks: 0.065, months: 0.012, years: 0.003}
    develops_over: 12 hours
    danger: {threshold: 0.03, settled_by: [st_elevation, troponin]}
    past_episodes:
      - {state: acute_myocardial_infarction, within: 2 days}
      - {state: recent_myocardial_infarction, within: 6 weeks}
      - {state: old_myocardial_infarction}
  anterior_infarction:
    name: Anterior ST-elevation infarction
    synonyms: [anterior MI, anterior STEMI, anteroseptal MI, anterolateral MI, anterior wall MI,
      anterior myocardial infarction, anterior infarct, LAD infarct]
    section: known
    grade_of: large_infarction
    causes: {large_infarction: 0.38}
    develops_over: "12 hours"
    past_episodes:
      - {state: anterior_infarction, within: "2 days"}
      - {state: recent_myocardial_infarction, within: "6 weeks"}
      - {state: old_myocardial_infarction}
  inferior_infarction:
    name: Inferior ST-elevation infarction
    synonyms: [inferior MI, inferior STEMI, inferoposterior MI, inferolateral MI, posterior MI,
      inferior wall MI, inferior myocardial infarction, inferior infarct]
    section: known
    grade_of: large_infarction
    causes: {large_infarction: 0.58}
    worsened_by: {aortic_dissection: 0.5}
    corrected_by: {anterior_infarction: 0.92}
    develops_over: "12 hours"
    past_episodes:
      - {state: inferior_infarction, within: "2 days"}
      - {state: recent_myocardial_infarction, within: "6 weeks"}
      - {state: old_myocardial_infarction}
  right_ventricular_infarction:
    name: Right ventricular infarction
    synonyms: [RV infarction, RV infarct, RVMI, right ventricular MI]
    diagnostic: true
    prior: 0.0002
    causes: {inferior_infarction: 0.26, recent_myocardial_infarction: 0.0094}
    tempo: {minutes: 0.14, hours: 0.56, days: 0.28, weeks: 0.02}
    develops_over: 12 hours
    danger: {threshold: 0.1, settled_by: [right_sided_st_elevation]}
    past_episodes:
      - {state: right_ventricular_infarction, within: 2 days}
      - {state: recent_myocardial_infarction, within: 6 weeks}
      - {state: old_myocardial_infarction}
  recent_myocardial_infarction:
    name: Infarction in the last six weeks
    synonyms: [recent MI, recent myocardial infarction, recent STEMI, recent NSTEMI,
      recent heart attack, post-MI, post-infarction, subacute MI, late-presenting MI, missed MI]
    diagnostic: true
    prior: 0.0003
    causes: {coronary_artery_disease: 0.01}
    tempo: {minutes: 0.02, hours: 0.1, days: 0.47, weeks: 0.38, months: 0.03}
    develops_over: "1 week"
    usually_known: 0.5
  old_myocardial_infarction:
    name: Old myocardial infarction
    synonyms: [old MI, prior MI, previous MI, past MI, remote MI, old infarct,
      previous heart attack, old NSTEMI, old STEMI, healed infarct, silent MI]
    diagnostic: true
    background: true
    prior: 0.002
    causes: {coronary_artery_disease: 0.33}
    develops_over: "5 years"
    usually_known: 0.78
  ischemic_cardiomyopathy:
    name: Ischemic cardiomyopathy
    synonyms: [ischemic heart failure, ischemic LV dysfunction, ICM]
    diagnostic: true
    causes:
      old_myocardial_infarction: 0.21
      coronary_artery_disease: 0.04
      recent_myocardial_infarction: 0.17
    tempo: {minutes: 0.01, hours: 0.07, days: 0.24, weeks: 0.36, months: 0.24, years: 0.08}
    develops_over: "2 years"
    usually_known: 0.36
  ventricular_aneurysm:
    name: Left ventricular aneurysm
    synonyms: [LV aneurysm]
    diagnostic: true
    causes:
      old_myocardial_infarction: 0.038
      recent_myocardial_infarction: 0.021
      chagas_disease: 0.14
    develops_over: "2 years"
  papillary_muscle_rupture:
    name: Papillary muscle rupture
    synonyms: [ruptured papillary muscle]
    diagnostic: true
    prior: {p: 0.0003, scaled: {chest_trauma: 15, major_trauma or recent_cardiac_procedure: 9.5}}
    causes:
      inferior_infarction: 0.038
      acute_myocardial_infarction: 0.017
      recent_myocardial_infarction: 0.059
      endocarditis: 0.0044
    tempo: {minutes: 0.17, hours: 0.36, days: 0.44, weeks: 0.03}
    develops_over: 3 hours
    danger: {threshold: 0.02, settled_by: [echo_papillary_rupture]}
  ventricular_septal_rupture:
    name: Ventricular septal rupture
    synonyms: [septal rupture, post-infarct VSD, postinfarction VSD, VSR]
    diagnostic: true
    prior: {p: 0.00003, scaled: {chest_trauma: 32, major_trauma or recent_cardiac_procedure: 18}}
    causes:
      anterior_infarction: {p: 0.034, scaled: {age > 70: 3.2, age < 55: 0.46, female: 1.4}}
      inferior_infarction: {p: 0.009, scaled: {age > 70: 1.6, age < 55: 0.47, female: 1.4}}
      recent_myocardial_infarction:
        p: 0.045
        scaled: {corticosteroid or nsaid: 1.6, age > 70: 1.1}
      takotsubo_cardiomyopathy: 0.0023
      large_infarction: 0.008
    tempo: {minutes: 0.12, hours: 0.33, days: 0.43, weeks: 0.12}
    develops_over: 3 hours
    danger: {threshold: 0.02, settled_by: [echo_ventricular_shunt]}
  free_wall_rupture:
    name: Ventricular free wall rupture
    synonyms: [cardiac rupture, LV rupture, myocardial rupture, ventricular rupture,
      left ventricular free wall rupture]
    diagnostic: true
    prior: {p: 0.00003, scaled: {chest_trauma: 35, major_trauma or recent_cardiac_procedure: 22}}
    causes:
      anterior_infarction: {p: 0.02, scaled: {age > 70: 2.4, age < 55: 0.5, thrombolysis: 1.5}}
      inferior_infarction: 0.0075
      recent_myocardial_infarction: {p: 0.061, scaled: {corticosteroid or nsaid: 2.1, age > 70: 1.6}}
      takotsubo_cardiomyopathy: 0.004
      ventricular_aneurysm: 0.01
      large_infarction: {p: 0.018, scaled: {age > 70: 3.1, age < 55: 0.5, thrombolysis: 1.5}}
    tempo: {minutes: 0.468, hours: 0.33, days: 0.18, weeks: 0.022}
    develops_over: 1 hour
    danger: {threshold: 0.02, settled_by: [echo_pericardial_effusion]}
  myocardial_ischemia:
    name: Myocardial ischemia
    syndrome: ischemia
    prior: 0.002
    causes:
      unstable_angina: 0.41
      acute_myocardial_infarction: 0.42
      coronary_spasm: 0.36
      coronary_artery_disease: 0.016
      severe_aortic_stenosis: 0.11
      severe_anemia: 0.15
      hypertrophic_cardiomyopathy: 0.12
      hypertensive_emergency: 0.25
      rapid_atrial_fibrillation: 0.14
      supraventricular_tachycardia: 0.3
      acute_aortic_regurgitation: 0.3
    worsened_by:
      sinus_tachycardia: 0.059
      low_blood_pressure: 0.14
      hypoxemia: 0.035
      anemia: 0.11
      dobutamine: 0.15
    corrected_by:
      nitrate: 0.2
      iv_nitrate: 0.45
      beta_blocker: 0.15
      primary_pci: 0.6
    develops_over: "1 hour"
  myocardial_injury:
    name: Myocardial injury
    syndrome: myocardial injury
    prior: {p: 0.01, by: age, at: {40: 0.0031, 80: 0.032}}
    causes:
      pulmonary_congestion: 0.25
      lv_systolic_dysfunction: 0.064
      pulmonary_embolism: 0.18
      massive_pulmonary_embolism: 0.7
      sepsis: 0.27
      tissue_hypoperfusion: 0.45
      rapid_atrial_fibrillation: 0.14
      supraventricular_tachycardia: 0.28
      ventricular_tachycardia: 0.58
      pericarditis: 0.089
      aortic_dissection: 0.17
      endocarditis: 0.39
      hypertensive_emergency: 0.48
      cardiac_amyloidosis: 0.75
      hypertrophic_cardiomyopathy: 0.36
      severe_aortic_stenosis: 0.19
      end_stage_renal_disease: 0.63
      chronic_kidney_disease: 0.12
      ards: 0.24
      severe_anemia: 0.22
      overt_hypothyroidism: 0.08
      heart_block: 0.088
      cardiac_tamponade: 0.16
      chest_trauma: 0.3
      severe_kidney_injury: 0.3
    develops_over: "1 day"
  aortic_aneurysm:
    name: Thoracic aortic aneurysm
    synonyms: [aortic aneurysm, ascending aortic aneurysm, aortic root aneurysm,
      annuloaortic ectasia, aortic ectasia, dilated ascending aorta under surveillance,
      sinus of Valsalva aneurysm]
    diagnostic: true
    tempo: {days: 0.1, weeks: 0.25, months: 0.45, years: 0.2}
    prior:
      p: 0.004
      by: age
      at: {30: 0.001, 70: 0.01}
      scaled:
        syphilis or aortitis: 27
        turner_syndrome or fragile_tissue_disease or igg4_disease: 8
        spondyloarthritis or polymyalgia: 3
        family aortic_aneurysm or family aortic_dissection or family aortic_surgery: 6
    causes:
      marfan_syndrome: 0.57
      bicuspid_aortic_valve: 0.28
      hypertension: 0.009
    develops_over: 5 years
    usually_known: 0.32
  aortic_dissection:
    name: Aortic dissection
    synonyms: [dissection, type A dissection, type B dissection, dissecting aneurysm,
      acute aortic syndrome, intramural hematoma]
    diagnostic: true
    prior:
      p: 0.0011
      scaled:
        stimulant_use: 8.2
        pregnancy or postpartum: 6.3
        family aortic_dissection or family aortic_aneurysm: 10
        heavy_exertion: 3
        chest_trauma: 3.6
        smoker: 1.4
        male: 1.3
        cardiac_surgery or recent_cardiac_procedure or aortitis or turner_syndrome: 2.7
        aortic_surgery or aortic_prosthesis: 4
        family aortic_surgery or family marfan_syndrome: 8
        sudden_death or family sudden_death: 2.5
        major_trauma: 5.1
        vegf_inhibitor or fragile_tissue_disease or fibromuscular_dysplasia: 5.5
        strength_athlete or anabolic_steroids or drug_withdrawal: 2.3
        turner_syndrome: 5
        peripheral_arterial_disease or corticosteroid or syphilis: 1.8
    causes:
      hypertension: {p: 0.0096, scaled: {uncontrolled_hypertension or missed_medication: 3.6}}
      aortic_aneurysm: 0.062
      marfan_syndrome: 0.13
      aortic_coarctation: 0.032
      bicuspid_aortic_valve: 0.013
      pheochromocytoma: 0.01
      hypertensive_emergency: 0.02
    tempo: {minutes: 0.26, hours: 0.523, days: 0.17, weeks: 0.037, months: 0.01}
    develops_over: 6 hours
    danger: {threshold: 0.02, settled_by: [ct_dissection]}
    past_episodes: [{state: aortic_aneurysm}]
  peripheral_arterial_disease:
    name: Peripheral arterial disease
    synonyms: [PAD, PVD, peripheral vascular disease, peripheral artery disease,
      abdominal aortic aneurysm, AAA, abdominal aneurysm, fem-pop bypass, below knee amputation,
      critical limb ischemia]
    section: known
    prior: 0.002
    causes: {atherosclerosis: 0.1}
    develops_over: 5 years
    usually_known: 0.7
  hypertension:
    name: Hypertension
    synonyms: [HTN, high blood pressure, essential hypertension, arterial hypertension,
      systemic hypertension, hypertensive, HT]
    diagnostic: true
    background: true
    prior:
      p: 0.36
      by: age
      at:
        20: 0.02
        35: 0.09
        50: 0.28
        65: 0.48
        85: 0.62
      scaled:
        obesity or body_mass_index > 30: 1.9
        diabetes: 1.5
        sleep_apnea: 2
        licorice or vegf_inhibitor or renal_artery_stenosis: 5
        endocrine_disease or fibromuscular_dysplasia or african_ancestry: 1.6
    causes:
      chronic_kidney_disease: 0.54
      aortic_coarctation: 0.83
      pheochromocytoma: 0.77
    develops_over: 8 years
    usually_known: 0.87
  hypertensive_emergency:
    name: Hypertensive emergency
    synonyms: [hypertensive crisis, malignant hypertension, accelerated hypertension]
    diagnostic: true
    prior:
      p: 0.0005
      scaled:
        stimulant_use: 14
        pregnancy or postpartum: 8
        preeclampsia: 25
        renal_artery_stenosis or vegf_inhibitor or licorice: 10
        drug_withdrawal or vasoconstrictor_drug: 6
        connective_tissue_disease or aortitis: 2.6
    causes:
      hypertension: {p: 0.023, scaled: {missed_medication: 5, uncontrolled_hypertension: 3.7}}
      pheochromocytoma: 0.4
      end_stage_renal_disease: 0.045
      glomerulonephritis: 0.08
    corrected_by:
      iv_nitrate: 0.4
      nitroprusside: 0.8
      iv_antihypertensive: 0.7
    tempo: {minutes: 0.11, hours: 0.49, days: 0.32, weeks: 0.08}
    develops_over: 12 hours
    danger: {threshold: 0.15, settled_by: [systolic_pressure]}
  systemic_embolism:
    name: Systemic embolism
    syndrome: embolism
    prior: 0.0011
    causes:
      atrial_fibrillation: 0.02
      endocarditis: 0.32
      mitral_stenosis: 0.11
      atrial_myxoma: 0.26
      lv_thrombus: 0.33
      atrial_septal_defect: 0.063
      prosthetic_valve_failure: 0.11
      restrictive_cardiomyopathy: 0.049
      hypertrophic_cardiomyopathy: 0.017
      pulmonary_embolism: 0.0065
      nephrotic_syndrome: 0.015
    corrected_by: {anticoagulant: 0.43}
    develops_over: "1 day"
  branch_malperfusion:
    name: Aortic branch cut off by dissection
    causes: {aortic_dissection: 0.33}
    develops_over: 3 hours
  painful_dissection:
    name: Dissection with pain
    causes: {aortic_dissection: 0.85}
    grade_of: aortic_dissection
    develops_over: 6 hours
  large_infarction:
    name: Large infarction
    note: "Most non-ST-elevation infarcts are small: a slight troponin rise, with a normal echo"
    causes: {acute_myocardial_infarction: 0.62}
    grade_of: acute_myocardial_infarction
    develops_over: 12 hours
    together: [{p: 0.18, effects: [sweating, nausea]}]
  blowout_rupture:
    name: Free wall rupture with sudden collapse
    note: "About a third of ruptures ooze, and give an effusion or tamponade over hours"
    causes: {free_wall_rupture: 0.6}
    grade_of: free_wall_rupture
    develops_over: 1 hour
