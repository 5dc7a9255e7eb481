# Valve disease, endocarditis and congenital lesions.
format: 1

states:
  rheumatic_heart_disease:
    name: Rheumatic heart disease
    synonyms: [RHD, rheumatic valve disease, rheumatic valvular disease]
    section: known
    prior: {p: 0.0072, scaled: {female: 2.6, endemic_origin or latin_america: 21}}
    causes: {past_rheumatic_fever: 0.5}
    develops_over: "15 years"
    usually_known: 0.28
  acute_rheumatic_fever:
    name: Acute rheumatic fever
    synonyms: [rheumatic carditis]
    diagnostic: true
    prior:
      p: 0.0001
      by: age
      at: {18: 0.0008, 40: 0.00005}
      scaled: {endemic_origin: 8, sore_throat: 9.1}
    tempo: {hours: 0.02, days: 0.45, weeks: 0.484, months: 0.046}
    develops_over: "1 week"
    past_episodes: [{state: past_rheumatic_fever}]
  bicuspid_aortic_valve:
    name: Bicuspid aortic valve
    synonyms: [BAV, bicuspid valve]
    section: known
    prior: {p: 0.016, scaled: {male: 1.7, female: 0.6}}
    causes: {aortic_coarctation: 0.48, turner_syndrome: 0.25}
    develops_over: "50 years"
    usually_known: 0.28
  aortic_sclerosis:
    name: Aortic sclerosis
    synonyms: [aortic valve sclerosis]
    diagnostic: true
    background: true
    prior: {p: 0.08, by: age, at: {40: 0.003, 60: 0.06, 80: 0.22}}
    corrected_by: {aortic_stenosis: 0.97}
    develops_over: "8 years"
  aortic_stenosis:
    name: Aortic stenosis
    synonyms: [AS, aortic valve stenosis, calcific aortic stenosis, valvular aortic stenosis]
    diagnostic: true
    prior:
      p: 0.02
      by: age
      at:
        30: 0.0005
        55: 0.005
        70: 0.028
        85: 0.085
      scaled: {end_stage_renal_disease: 2.6, chest_radiation: 4.3, paget_disease or fabry_disease: 2.2, familial_hypercholesterolemia: 2}
    causes:
      bicuspid_aortic_valve: {p: 0.16, by: age, at: {20: 0.063, 45: 0.16, 65: 0.37}}
      rheumatic_heart_disease: 0.043
      prosthetic_valve_failure: {p: 0.42, scaled: {aortic_prosthesis: 4.3, mitral_prosthesis: 0.1}}
    corrected_by: {prosthetic_valve: 0.39}
    develops_over: 8 years
    usually_known: 0.5
  severe_aortic_stenosis:
    name: Severe aortic stenosis
    synonyms: [critical aortic stenosis, severe AS, critical AS, tight aortic stenosis]
    section: known
    grade_of: aortic_stenosis
    causes: {aortic_stenosis: 0.66}
    tempo: {minutes: 0.036, hours: 0.064, days: 0.12, weeks: 0.25, months: 0.41, years: 0.12}
    develops_over: "2 years"
    danger: {threshold: 0.15, settled_by: [echo_aortic_stenosis]}
  chronic_aortic_regurgitation:
    name: Chronic aortic regurgitation
    diagnostic: true
    prior:
      p: 0.006
      by: age
      at: {30: 0.003, 80: 0.012}
      scaled:
        syphilis or aortitis: 15
        inflammatory_arthritis: 3.3
        valve_toxic_drug or appetite_suppressant: 5
        assist_device: 75
        spondyloarthritis: 5.4
        past_endocarditis or valvotomy: 11
        fragile_tissue_disease or old_chest_injury or chest_radiation: 3.7
        connective_tissue_disease or congenital_repair or aortic_surgery: 3.3
    causes:
      bicuspid_aortic_valve: 0.077
      rheumatic_heart_disease: 0.091
      aortic_aneurysm: 0.17
      aortic_stenosis: 0.021
      ventricular_septal_defect: 0.037
      acute_rheumatic_fever: 0.2
      endocarditis: 0.055
      prosthetic_valve_failure: {p: 0.18, scaled: {aortic_prosthesis: 2.3, mitral_prosthesis: 0.1}}
      aortic_dissection: 0.079
    develops_over: 6 years
  severe_aortic_regurgitation:
    name: Severe aortic regurgitation
    synonyms: [severe AR, severe aortic insufficiency]
    section: known
    grade_of: chronic_aortic_regurgitation
    causes: {chronic_aortic_regurgitation: 0.67}
    tempo: {hours: 0.026, days: 0.11, weeks: 0.18, months: 0.574, years: 0.11}
    develops_over: "2 years"
  acute_aortic_regurgitation:
    name: Acute aortic regurgitation
    synonyms: [acute AR, acute aortic insufficiency]
    diagnostic: true
    prior:
      p: 0.0001
      scaled: {chest_trauma: 20, major_trauma or recent_cardiac_procedure or aortitis: 15}
    causes:
      aortic_dissection: 0.16
      endocarditis: 0.1
      prosthetic_valve_failure: {p: 0.25, scaled: {aortic_prosthesis: 2.9, mitral_prosthesis: 0.1}}
      bicuspid_aortic_valve: 0.003
    tempo: {minutes: 0.093, hours: 0.24, days: 0.457, weeks: 0.19, months: 0.02}
    develops_over: 1 day
    danger: {threshold: 0.05, settled_by: [echo_aortic_regurgitation]}
  mitral_stenosis:
    name: Mitral stenosis
    synonyms: [MS, mitral valve stenosis, rheumatic mitral stenosis]
    diagnostic: true
    prior:
      p: 0.001
      by: age
      at: {40: 0.0006, 85: 0.003}
      scaled:
        end_stage_renal_disease or dialysis or chest_radiation: 6.8
        valve_toxic_drug or appetite_suppressant or fabry_disease: 4.3
        connective_tissue_disease or thrombophilia: 3
    causes:
      rheumatic_heart_disease: 0.53
      prosthetic_valve_failure: {p: 0.23, scaled: {mitral_prosthesis: 8.9, aortic_prosthesis: 0.084}}
      valve_repair: 0.069
    tempo: {minutes: 0.01, hours: 0.072, days: 0.17, weeks: 0.12, months: 0.26, years: 0.368}
    develops_over: 8 years
    usually_known: 0.25
  mitral_prolapse:
    name: Mitral valve prolapse
    synonyms: [MVP, mitral prolapse, floppy mitral valve, Barlow syndrome, myxomatous mitral valve,
      myxomatous degeneration]
    diagnostic: true
    prior:
      p: 0.015
      scaled:
        female: 1.2
        fragile_tissue_disease: 10
        family mitral_prolapse or family valve_repair: 5.5
        tall_thin_build: 2.5
    causes: {marfan_syndrome: 0.45}
    tempo: {minutes: 0.02, hours: 0.05, days: 0.14, weeks: 0.17, months: 0.38, years: 0.24}
    develops_over: 10 years
    usually_known: 0.57
  chronic_mitral_regurgitation:
    name: Chronic mitral regurgitation
    diagnostic: true
    note: Moderate or worse; the slight leak of a stretched or obstructed ventricle is a mechanism
    prior:
      p: 0.01
      by: age
      at: {30: 0.003, 60: 0.01, 85: 0.03}
      scaled:
        valve_toxic_drug or appetite_suppressant: 6.1
        valve_repair or valvotomy or past_endocarditis: 9.1
        congenital_repair or chest_radiation: 3.4
        connective_tissue_disease or thrombophilia or dialysis: 2.1
    causes:
      mitral_prolapse: 0.54
      rheumatic_heart_disease: 0.1
      dilated_cardiomyopathy: 0.13
      ischemic_cardiomyopathy: 0.08
      old_myocardial_infarction: 0.022
      coronary_artery_disease: 0.007
      outflow_obstruction: 0.12
      acute_rheumatic_fever: 0.62
      hypereosinophilia: 0.2
      atrial_septal_defect: 0.033
      atrial_myxoma: 0.08
      endocarditis: 0.092
      prosthetic_valve_failure: {p: 0.12, scaled: {mitral_prosthesis: 3.1, aortic_prosthesis: 0.1}}
    develops_over: 5 years
  severe_mitral_regurgitation:
    name: Severe mitral regurgitation
    synonyms: [severe MR, severe mitral insufficiency]
    section: known
    grade_of: chronic_mitral_regurgitation
    causes: {chronic_mitral_regurgitation: 0.61}
    tempo: {hours: 0.036, days: 0.16, weeks: 0.27, months: 0.404, years: 0.13}
    develops_over: "2 years"
  chordal_rupture:
    name: Ruptured mitral chordae
    synonyms: [chordal rupture, ruptured chordae tendineae, flail mitral valve]
    diagnostic: true
    prior:
      p: 0.0009
      scaled:
        heavy_exertion or chest_trauma: 4
        valve_repair or recent_cardiac_procedure or fragile_tissue_disease: 6.4
        major_trauma: 4.4
    causes:
      mitral_prolapse: 0.067
      endocarditis: 0.021
      hypertrophic_cardiomyopathy: 0.0057
    tempo: {minutes: 0.059, hours: 0.22, days: 0.476, weeks: 0.2, months: 0.045}
    develops_over: 2 days
  acute_mitral_regurgitation:
    name: Acute mitral regurgitation
    synonyms: [acute MR, acute mitral insufficiency]
    diagnostic: true
    tempo: {minutes: 0.12, hours: 0.33, days: 0.4, weeks: 0.13, months: 0.02}
    causes:
      papillary_muscle_rupture: 0.984
      chordal_rupture: 0.95
      endocarditis: 0.052
      inferior_infarction: 0.011
      takotsubo_cardiomyopathy: 0.081
      prosthetic_valve_failure: {p: 0.16, scaled: {mitral_prosthesis: 2.2, aortic_prosthesis: 0.11}}
    develops_over: 1 day
    danger: {threshold: 0.05, settled_by: [echo_mitral_regurgitation]}
  functional_mitral_leak:
    name: Slight mitral leak
    prior: {p: 0.021, by: age, at: {30: 0.0057, 80: 0.072}}
    causes:
      lv_dilation: 0.23
      outflow_obstruction: 0.27
      mitral_prolapse: 0.35
      lv_systolic_dysfunction: 0.073
      left_atrial_enlargement: 0.049
      endocarditis: 0.24
    develops_over: "1 year"
  tricuspid_regurgitation:
    name: Tricuspid regurgitation
    synonyms: [TR, tricuspid insufficiency, tricuspid incompetence, tricuspid valve regurgitation]
    diagnostic: true
    note: Moderate or worse; the slight leak of a loaded ventricle is a mechanism
    prior:
      p: 0.004
      by: age
      at: {30: 0.002, 60: 0.004, 85: 0.012}
      scaled:
        pacemaker or defibrillator: 5.1
        chest_trauma or major_trauma: 7.4
        cardiac_surgery or prosthetic_valve: 2.1
        old_chest_injury: 12
        valve_toxic_drug or appetite_suppressant: 6.8
        right_heart_instrument or transplanted_heart: 17
        past_endocarditis: 9.2
        congenital_repair or chest_radiation: 3.1
    causes:
      carcinoid_syndrome: 0.72
      ebstein_anomaly: 0.9
      right_sided_endocarditis: 0.36
      rheumatic_heart_disease: 0.028
      pulmonary_hypertension: 0.15
      cor_pulmonale: 0.088
      rv_dysfunction: 0.014
      atrial_fibrillation: 0.014
      right_ventricular_infarction: 0.057
      hyperthyroidism: 0.011
    tempo: {hours: 0.022, days: 0.11, weeks: 0.16, months: 0.621, years: 0.087}
    develops_over: 2 years
  severe_tricuspid_regurgitation:
    name: Severe tricuspid regurgitation
    synonyms: [severe TR, torrential TR]
    section: known
    grade_of: tricuspid_regurgitation
    causes: {tricuspid_regurgitation: 0.75}
    develops_over: "1 year"
  functional_tricuspid_leak:
    name: Slight tricuspid leak
    syndrome: right heart strain
    prior: {p: 0.013, by: age, at: {30: 0.005, 80: 0.025}}
    causes:
      high_pulmonary_pressure: 0.27
      rv_dysfunction: 0.29
      atrial_septal_defect: 0.28
      restrictive_cardiomyopathy: 0.24
      right_sided_endocarditis: 0.2
    develops_over: "3 months"
  pulmonic_stenosis:
    name: Pulmonic stenosis
    synonyms: [pulmonary stenosis, pulmonary valve stenosis]
    diagnostic: true
    prior: 0.0006
    causes: {carcinoid_syndrome: 0.31}
    tempo: {hours: 0.03, days: 0.11, weeks: 0.16, months: 0.42, years: 0.28}
    develops_over: "20 years"
  pulmonic_regurgitation:
    name: Pulmonic regurgitation
    synonyms: [pulmonary regurgitation, pulmonic insufficiency, repaired tetralogy of Fallot,
      tetralogy of Fallot]
    diagnostic: true
    prior: {p: 0.0006, scaled: {congenital_repair or valvotomy: 25}}
    causes:
      pulmonary_hypertension: 0.045
      high_pulmonary_pressure: 0.0051
      carcinoid_syndrome: 0.25
    develops_over: 5 years
  carcinoid_syndrome:
    name: Carcinoid heart disease
    synonyms: [carcinoid, carcinoid syndrome, carcinoid tumor,
      ileal neuroendocrine tumor, ileal carcinoid, midgut carcinoid,
      small bowel neuroendocrine tumor, metastatic carcinoid]
    diagnostic: true
    prior: 0.0005
    tempo: {hours: 0.03, days: 0.099, weeks: 0.17, months: 0.481, years: 0.22}
    develops_over: "2 years"
  ebstein_anomaly:
    name: Ebstein anomaly
    synonyms: [Ebstein's anomaly]
    diagnostic: true
    tempo: {days: 0.05, weeks: 0.1, months: 0.35, years: 0.5}
    prior: {p: 0.0002, by: age, at: {20: 0.0006, 70: 0.0001}}
    develops_over: "50 years"
  prosthetic_valve_failure:
    name: Prosthetic valve failure
    synonyms: [prosthetic valve dysfunction, valve thrombosis, prosthetic valve thrombosis,
      paravalvular leak, valve dehiscence]
    diagnostic: true
    causes: {prosthetic_valve: {p: 0.19, scaled: {stopped_anticoagulant: 7.2, inr < 1.8: 3.2}}}
    tempo: {minutes: 0.03, hours: 0.14, days: 0.35, weeks: 0.28, months: 0.18, years: 0.02}
    develops_over: "1 month"
    danger: {threshold: 0.05, settled_by: [echo_prosthesis_fault]}
  endocarditis:
    name: Infective endocarditis
    synonyms: [endocarditis, IE, bacterial endocarditis, SBE, subacute bacterial endocarditis,
      prosthetic valve endocarditis, valve infection, Libman-Sacks endocarditis,
      marantic endocarditis]
    diagnostic: true
    prior:
      p: 0.006
      scaled:
        prosthetic_valve: 6.5
        past_endocarditis: 6
        dental_procedure: 7.8
        central_line or dialysis: 8.1
        pacemaker or defibrillator: 5.3
        past_rheumatic_fever or aortic_stenosis or hypertrophic_cardiomyopathy or mitral_regurgitation or aortic_regurgitation or known_murmur: 7.8
        immunosuppression or hiv or cancer: 1.8
        animal_contact: 4
        congenital_repair or valve_repair or assist_device or pulmonic_regurgitation: 8.2
        opioid_use or stimulant_use or homelessness: 3.1
        skin_puncture or chronic_suppuration or retained_packing: 4
        colon_tumor or urinary_obstruction or inflammatory_bowel_disease: 1.4
        aortic_surgery or recent_cardiac_procedure: 1.2
        diabetes or cirrhosis or heavy_alcohol_use or asplenia: 2.1
        metastatic_cancer or thrombophilia or connective_tissue_disease: 3
        farm_work: 1.5
        device_infection: 25
        unnamed_valve_disease: 4.4
    causes:
      injection_drug_use: 0.22
      ventricular_septal_defect: 0.028
      bicuspid_aortic_valve: 0.05
      mitral_prolapse: 0.0098
      rheumatic_heart_disease: 0.013
      patent_ductus_arteriosus: 0.04
      prosthetic_valve: 0.05
    tempo: {hours: 0.062, days: 0.23, weeks: 0.53, months: 0.16, years: 0.018}
    develops_over: 2 weeks
    danger: {threshold: 0.03, settled_by: [blood_cultures, echo_vegetation]}
    together:
      - {p: 0.12, effects: [janeway_lesions, osler_nodes, splinter_hemorrhages, roth_spots, petechiae], at_least: 2}
    past_episodes: [{state: past_endocarditis}]
  right_sided_endocarditis:
    name: Right-sided endocarditis
    synonyms: [tricuspid endocarditis, tricuspid valve endocarditis]
    grade_of: endocarditis
    causes:
      endocarditis:
        p: 0.12
        scaled:
          injection_drug_use or needle_marks: 17
          pacemaker or defibrillator or central_line: 2.8
          opioid_use or retained_packing or dialysis: 3
          ventricular_septal_defect or congenital_repair or pulmonic_regurgitation: 6
    develops_over: 2 weeks
    past_episodes: [{state: past_endocarditis}]
  atrial_septal_defect:
    name: Atrial septal defect
    synonyms: [ASD, secundum ASD, primum ASD, ostium secundum defect, sinus venosus defect,
      Lutembacher syndrome]
    diagnostic: true
    prior:
      p: 0.004
      by: age
      at: {20: 0.008, 50: 0.004, 80: 0.0015}
      scaled:
        female: 1.3
        male: 0.7
        down_syndrome: 11
        known_murmur: 5.1
        heart_defect_syndrome: 21
        family atrial_septal_defect or family known_murmur: 5
        congenital_repair: 6
    tempo: {minutes: 0.011, hours: 0.034, days: 0.18, weeks: 0.22, months: 0.18, years: 0.375}
    develops_over: 50 years
    usually_known: 0.21
  ventricular_septal_defect:
    name: Ventricular septal defect
    synonyms: [VSD, perimembranous VSD, muscular VSD]
    diagnostic: true
    prior:
      p: 0.002
      by: age
      at: {20: 0.006, 45: 0.002, 75: 0.0004}
      scaled:
        down_syndrome: 20
        known_murmur: 17
        chest_trauma: 5.8
        heart_defect_syndrome or congenital_repair: 11
        old_chest_injury: 5
        aortic_prosthesis or septal_reduction: 9.6
    tempo: {minutes: 0.01, hours: 0.03, days: 0.13, weeks: 0.16, months: 0.46, years: 0.21}
    develops_over: 50 years
    usually_known: 0.33
  large_ventricular_septal_defect:
    name: Large ventricular septal defect
    grade_of: ventricular_septal_defect
    causes: {ventricular_septal_defect: 0.55}
    develops_over: "50 years"
  patent_ductus_arteriosus:
    name: Patent ductus arteriosus
    synonyms: [PDA, patent ductus]
    diagnostic: true
    prior:
      p: 0.0004
      by: age
      at: {20: 0.001, 70: 0.0002}
      scaled: {known_murmur: 5, premature_birth or heart_defect_syndrome or high_altitude: 8}
    tempo: {minutes: 0.01, hours: 0.03, days: 0.13, weeks: 0.16, months: 0.35, years: 0.32}
    develops_over: 50 years
  eisenmenger_syndrome:
    name: Eisenmenger syndrome
    synonyms: [Eisenmenger, Eisenmenger physiology]
    diagnostic: true
    causes:
      atrial_septal_defect: 0.052
      patent_ductus_arteriosus: 0.15
      large_ventricular_septal_defect: 0.48
    tempo: {hours: 0.03, days: 0.12, weeks: 0.13, months: 0.33, years: 0.39}
    develops_over: "5 years"
  aortic_coarctation:
    name: Coarctation of the aorta
    synonyms: [coarctation, aortic coarctation]
    diagnostic: true
    prior: {p: 0.0004, by: age, at: {20: 0.0012, 70: 0.0001}}
    causes: {turner_syndrome: 0.15}
    develops_over: "50 years"
  functional_murmur:
    name: Functional murmur
    synonyms: [innocent murmur, flow murmur, physiological murmur]
    diagnostic: true
    background: true
    prior: 0.032
    causes:
      high_cardiac_output: 0.16
      anemia: 0.16
      pregnancy: 0.43
      raised_temperature: 0.03
    develops_over: "1 month"
  right_to_left_atrial_shunt:
    name: Right-to-left flow across the atrial septum
    note: "A defect or open foramen, turned by posture or a stiff right heart"
    prior: 0.000078
    causes:
      atrial_septal_defect: {p: 0.15, by: age, at: {30: 0.074, 75: 0.46}}
      right_ventricular_infarction: 0.019
      severe_tricuspid_regurgitation: 0.022
      ebstein_anomaly: 0.19
    develops_over: 1 month
  lingering_endocarditis:
    name: "Endocarditis with a slow, wasting course"
    causes: {endocarditis: 0.46}
    grade_of: endocarditis
    develops_over: 2 weeks
  endocarditis_stigmata:
    name: Endocarditis with signs in skin and eyes
    causes: {endocarditis: 0.25}
    grade_of: endocarditis
    develops_over: 2 weeks

groups:
  mitral_regurgitation:
    name: Mitral regurgitation
    synonyms: [MR, mitral insufficiency, mitral incompetence, mitral valve regurgitation,
      leaky mitral valve, mitral valve disease]
    any_of: [chronic_mitral_regurgitation, acute_mitral_regurgitation]
    usually_known: 0.35
  aortic_regurgitation:
    name: Aortic regurgitation
    synonyms: [AR, aortic insufficiency, AI, aortic incompetence, aortic valve regurgitation]
    any_of: [chronic_aortic_regurgitation, acute_aortic_regurgitation]
    usually_known: 0.35
