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
        smoker or ex_smoker: 1.2
        diabetes: 3.4
        hyperlipidemia or cholesterol > 240 or ldl_cholesterol > 160: 3.4
        hdl_cholesterol < 35: 1.3
        hypertension: 1.3
        family coronary_artery_disease or family acute_myocardial_infarction or family old_myocardial_infarction or sudden_death or family sudden_death: 1.5
        chronic_kidney_disease or end_stage_renal_disease: 1.4
        chest_radiation: 1.3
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
    usually_known: 0.33
  stable_angina:
    name: Stable angina
    synonyms: [angina, angina pectoris, chronic stable angina, chronic coronary syndrome,
      effort angina]
    diagnostic: true
    prior: {p: 0.002, scaled: {aortitis or syphilis or kawasaki_disease or chest_radiation: 5.5}}
    causes: {coronary_artery_disease: 0.15}
    tempo: {minutes: 0.039, hours: 0.014, days: 0.031, weeks: 0.06, months: 0.696, years: 0.16}
    develops_over: 1 year
    usually_known: 0.69
  unstable_angina:
    name: Unstable angina
    synonyms: [preinfarction angina, acute coronary syndrome without infarction]
    diagnostic: true
    prior: {p: 0.001, scaled: {aortitis or syphilis or kawasaki_disease or chest_radiation: 6}}
    causes:
      coronary_artery_disease:
        p: 0.11
        scaled:
          chest_pain is exertion and chest_pain is rest or chest_pain is exertion and chest_pain is slight_effort: 4.6
        note: Effort pain that now also comes at rest is unstable by definition
      stable_angina: 0.038
      coronary_spasm: 0.46
    corrected_by: {acute_myocardial_infarction: 0.94}
    tempo: {minutes: 0.16, hours: 0.077, days: 0.383, weeks: 0.33, months: 0.026, years: 0.024}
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
        stimulant_use: 16
        smoker: 1.3
        fluoropyrimidine or vasoconstrictor_drug: 16
        cannabis_use or valve_toxic_drug or alcohol_binge: 3.7
    causes:
      hyperthyroidism: 0.0074
      anaphylaxis: 0.024
      chemotherapy: 0.0054
    tempo: {minutes: 0.26, hours: 0.21, days: 0.15, weeks: 0.14, months: 0.19, years: 0.05}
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
        smoker: 2.5
        diabetes: 1.3
        hyperlipidemia: 2
        stimulant_use: 6.4
        cannabis_use or anabolic_steroids or connective_tissue_disease or aortitis or hiv: 3.8
        chemotherapy or chest_trauma: 1.5
        thrombolysis or primary_pci: 22
        family coronary_artery_disease or family acute_myocardial_infarction: 1.9
        postpartum: 5.6
        thrombophilia or platelets > 700: 4
        stopped_antiplatelet: 5.5
        coronary_stent: 1.8
        envenoming: 4.3
        kawasaki_disease: 15
        fluoropyrimidine or vegf_inhibitor: 2.6
        prothrombotic_drug or vasoconstrictor_drug: 3
        fibromuscular_dysplasia: 10
        pregnancy or estrogen or ovarian_stimulation: 3.6
        small_vessel_vasculitis or igg4_disease or syphilis: 3
        protease_inhibitor or inflammatory_bowel_disease or inflammatory_arthritis: 1.8
        recent_surgery or recent_cardiac_procedure: 1.1
        heavy_exertion or emotional_stress: 2.1
        chest_radiation or transplanted_heart: 1.4
        anaphylactic_trigger or epinephrine: 3.4
        hemolytic_disease or marrow_disease: 1.4
        stopped_anticoagulant: 2.6
        catheter_complication: 2.6
        familial_hypercholesterolemia: 6
    causes:
      coronary_artery_disease: 0.16
      aortic_dissection: 0.024
      endocarditis: 0.011
      coronary_spasm: 0.18
      atrial_fibrillation: 0.0029
      nephrotic_syndrome: 0.01
      anaphylaxis: 0.041
      prosthetic_valve_failure: 0.018
      atrial_myxoma: 0.018
      hypereosinophilia: 0.018
    corrected_by: {thrombolysis: 0.31, primary_pci: 0.5}
    tempo: {minutes: 0.17, hours: 0.582, days: 0.19, weeks: 0.042, months: 0.013, years: 0.003}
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
    corrected_by: {anterior_infarction: 0.94}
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
    causes: {inferior_infarction: 0.16, recent_myocardial_infarction: 0.0082}
    tempo: {minutes: 0.14, hours: 0.601, days: 0.24, weeks: 0.019}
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
    usually_known: 0.58
  old_myocardial_infarction:
    name: Old myocardial infarction
    synonyms: [old MI, prior MI, previous MI, past MI, remote MI, old infarct,
      previous heart attack, old NSTEMI, old STEMI, healed infarct, silent MI]
    diagnostic: true
    background: true
    prior: 0.002
    causes: {coronary_artery_disease: 0.33}
    develops_over: "5 years"
    usually_known: 0.76
  ischemic_cardiomyopathy:
    name: Ischemic cardiomyopathy
    synonyms: [ischemic heart failure, ischemic LV dysfunction, ICM]
    diagnostic: true
    causes:
      old_myocardial_infarction: 0.21
      coronary_artery_disease: 0.04
      recent_myocardial_infarction: 0.16
    tempo: {minutes: 0.01, hours: 0.07, days: 0.24, weeks: 0.36, months: 0.24, years: 0.08}
    develops_over: "2 years"
    usually_known: 0.39
  ventricular_aneurysm:
    name: Left ventricular aneurysm
    synonyms: [LV aneurysm]
    diagnostic: true
    causes:
      old_myocardial_infarction: 0.038
      recent_myocardial_infarction: 0.019
      chagas_disease: 0.15
    develops_over: "2 years"
  papillary_muscle_rupture:
    name: Papillary muscle rupture
    synonyms: [ruptured papillary muscle]
    diagnostic: true
    prior: {p: 0.0003, scaled: {chest_trauma: 17, major_trauma or recent_cardiac_procedure: 8.8}}
    causes:
      inferior_infarction: 0.048
      acute_myocardial_infarction: 0.03
      recent_myocardial_infarction: 0.065
      endocarditis: 0.0037
    tempo: {minutes: 0.16, hours: 0.39, days: 0.424, weeks: 0.026}
    develops_over: 3 hours
    danger: {threshold: 0.02, settled_by: [echo_papillary_rupture]}
  ventricular_septal_rupture:
    name: Ventricular septal rupture
    synonyms: [septal rupture, post-infarct VSD, postinfarction VSD, VSR]
    diagnostic: true
    prior: {p: 0.00003, scaled: {chest_trauma: 27, major_trauma or recent_cardiac_procedure: 14}}
    causes:
      anterior_infarction: {p: 0.056, scaled: {age > 70: 4.2, age < 55: 0.4, female: 1.4}}
      inferior_infarction: {p: 0.012, scaled: {age > 70: 1.6, age < 55: 0.42, female: 1.4}}
      recent_myocardial_infarction:
        p: 0.052
        scaled: {corticosteroid or nsaid: 1.9, age > 70: 1.1}
      takotsubo_cardiomyopathy: 0.0021
      large_infarction: 0.0094
    tempo: {minutes: 0.11, hours: 0.3, days: 0.47, weeks: 0.12}
    develops_over: 3 hours
    danger: {threshold: 0.02, settled_by: [echo_ventricular_shunt]}
  free_wall_rupture:
    name: Ventricular free wall rupture
    synonyms: [cardiac rupture, LV rupture, myocardial rupture, ventricular rupture,
      left ventricular free wall rupture]
    diagnostic: true
    prior: {p: 0.00003, scaled: {chest_trauma: 35, major_trauma or recent_cardiac_procedure: 22}}
    causes:
      anterior_infarction: {p: 0.023, scaled: {age > 70: 2.4, age < 55: 0.5, thrombolysis: 1.5}}
      inferior_infarction: 0.0075
      recent_myocardial_infarction: {p: 0.044, scaled: {corticosteroid or nsaid: 2.1, age > 70: 1.6}}
      takotsubo_cardiomyopathy: 0.0037
      ventricular_aneurysm: 0.01
      large_infarction: {p: 0.027, scaled: {age > 70: 2.8, age < 55: 0.61, thrombolysis: 1.5}}
    tempo: {minutes: 0.478, hours: 0.31, days: 0.19, weeks: 0.022}
    develops_over: 1 hour
    danger: {threshold: 0.02, settled_by: [echo_pericardial_effusion]}
  myocardial_ischemia:
    name: Myocardial ischemia
    syndrome: ischemia
    prior: 0.002
    causes:
      unstable_angina: 0.41
      acute_myocardial_infarction: 0.33
      coronary_spasm: 0.36
      coronary_artery_disease: 0.014
      severe_aortic_stenosis: 0.099
      severe_anemia: 0.17
      hypertrophic_cardiomyopathy: 0.1
      hypertensive_emergency: 0.24
      rapid_atrial_fibrillation: 0.13
      supraventricular_tachycardia: 0.3
      acute_aortic_regurgitation: 0.33
      large_infarction: 0.35
    worsened_by:
      sinus_tachycardia: 0.059
      low_blood_pressure: 0.14
      hypoxemia: 0.035
      anemia: 0.13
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
    prior: {p: 0.011, by: age, at: {40: 0.0035, 80: 0.036}}
    causes:
      pulmonary_congestion: 0.36
      lv_systolic_dysfunction: 0.082
      pulmonary_embolism: 0.18
      massive_pulmonary_embolism: 0.75
      sepsis: 0.26
      tissue_hypoperfusion: 0.5
      rapid_atrial_fibrillation: 0.093
      supraventricular_tachycardia: 0.28
      ventricular_tachycardia: 0.58
      pericarditis: 0.056
      aortic_dissection: 0.11
      endocarditis: 0.43
      hypertensive_emergency: 0.48
      cardiac_amyloidosis: 0.75
      hypertrophic_cardiomyopathy: 0.36
      severe_aortic_stenosis: 0.23
      end_stage_renal_disease: 0.63
      chronic_kidney_disease: 0.12
      ards: 0.23
      severe_anemia: 0.21
      overt_hypothyroidism: 0.098
      heart_block: 0.095
      cardiac_tamponade: 0.13
      chest_trauma: 0.3
      severe_kidney_injury: 0.3
    develops_over: "1 day"
  aortic_aneurysm:
    name: Thoracic aortic aneurysm
    synonyms: [aortic aneurysm, ascending aortic aneurysm, aortic root aneurysm,
      annuloaortic ectasia, aortic ectasia, dilated ascending aorta under surveillance,
      sinus of Valsalva aneurysm]
    diagnostic: true
    tempo: {days: 0.1, weeks: 0.25, months: 0.47, years: 0.18}
    prior:
      p: 0.004
      by: age
      at: {30: 0.001, 70: 0.01}
      scaled:
        syphilis or aortitis: 29
        turner_syndrome or fragile_tissue_disease or igg4_disease: 8
        spondyloarthritis or polymyalgia: 3
        family aortic_aneurysm or family aortic_dissection or family aortic_surgery: 6
    causes:
      marfan_syndrome: 0.57
      bicuspid_aortic_valve: 0.18
      hypertension: 0.009
    develops_over: 5 years
    usually_known: 0.4
  aortic_dissection:
    name: Aortic dissection
    synonyms: [dissection, type A dissection, type B dissection, dissecting aneurysm,
      acute aortic syndrome, intramural hematoma]
    diagnostic: true
    prior:
      p: 0.0011
      scaled:
        stimulant_use: 8.2
        pregnancy or postpartum: 7.1
        family aortic_dissection or family aortic_aneurysm: 12
        heavy_exertion: 3.8
        chest_trauma: 3.6
        smoker: 2.6
        male: 1.3
        cardiac_surgery or recent_cardiac_procedure or aortitis or turner_syndrome: 2.7
        aortic_surgery or aortic_prosthesis: 4
        family aortic_surgery or family marfan_syndrome: 8
        sudden_death or family sudden_death: 2.3
        major_trauma: 5.1
        vegf_inhibitor or fragile_tissue_disease or fibromuscular_dysplasia: 5.5
        strength_athlete or anabolic_steroids or drug_withdrawal: 2.5
        turner_syndrome: 5
        peripheral_arterial_disease or corticosteroid or syphilis: 1.8
    causes:
      hypertension: {p: 0.0096, scaled: {uncontrolled_hypertension or missed_medication: 3.1}}
      aortic_aneurysm: 0.094
      marfan_syndrome: 0.13
      aortic_coarctation: 0.032
      bicuspid_aortic_valve: 0.013
      pheochromocytoma: 0.01
      hypertensive_emergency: 0.023
    tempo: {minutes: 0.29, hours: 0.425, days: 0.22, weeks: 0.051, months: 0.014}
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
    causes: {atherosclerosis: 0.11}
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
        obesity or body_mass_index > 30: 2.1
        diabetes: 1.1
        sleep_apnea: 2
        licorice or vegf_inhibitor or renal_artery_stenosis: 5
        endocrine_disease or fibromuscular_dysplasia or african_ancestry: 1.6
    causes:
      chronic_kidney_disease: 0.58
      aortic_coarctation: 0.85
      pheochromocytoma: 0.77
    develops_over: 8 years
    usually_known: 0.93
  hypertensive_emergency:
    name: Hypertensive emergency
    synonyms: [hypertensive crisis, malignant hypertension, accelerated hypertension]
    diagnostic: true
    prior:
      p: 0.0005
      scaled:
        stimulant_use: 13
        pregnancy or postpartum: 8
        preeclampsia: 25
        renal_artery_stenosis or vegf_inhibitor or licorice: 10
        drug_withdrawal or vasoconstrictor_drug: 6
        connective_tissue_disease or aortitis: 2.6
    causes:
      hypertension: {p: 0.023, scaled: {missed_medication: 5, uncontrolled_hypertension: 3.3}}
      pheochromocytoma: 0.4
      end_stage_renal_disease: 0.049
      glomerulonephritis: 0.089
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
      atrial_fibrillation: 0.023
      endocarditis: 0.45
      mitral_stenosis: 0.11
      atrial_myxoma: 0.22
      lv_thrombus: 0.33
      atrial_septal_defect: 0.093
      prosthetic_valve_failure: 0.088
      restrictive_cardiomyopathy: 0.041
      hypertrophic_cardiomyopathy: 0.021
      pulmonary_embolism: 0.006
      nephrotic_syndrome: 0.015
    corrected_by: {anticoagulant: 0.41}
    develops_over: "1 day"
  branch_malperfusion:
    name: Aortic branch cut off by dissection
    causes: {aortic_dissection: 0.4}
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
