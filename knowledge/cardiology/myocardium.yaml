# Diseases of the heart muscle.
format: 1

states:
  dilated_cardiomyopathy:
    name: Dilated cardiomyopathy
    synonyms: [DCM, congestive cardiomyopathy, cardiomyopathy, nonischemic cardiomyopathy,
      non-ischemic cardiomyopathy, NICM, idiopathic dilated cardiomyopathy, familial cardiomyopathy,
      tachycardia-induced cardiomyopathy, noncompaction cardiomyopathy]
    diagnostic: true
    note: "A dilated, weak left ventricle of any cause, as in Long's congestive cardiomyopathy"
    prior:
      p: 0.028
      by: age
      at: {20: 0.016, 50: 0.032, 85: 0.027}
      scaled:
        male: 1.2
        female: 0.8
        family dilated_cardiomyopathy or family heart_failure: 6.7
        sudden_death or family sudden_death: 2
        stimulant_use: 5.4
        hiv: 1.9
        muscular_dystrophy: 13
        viral_illness: 1.1
        heart_failure and ejection_fraction is low: 1.8
        anabolic_steroids: 7
        calcium < 6.5: 11
        endocrine_disease or malnutrition or connective_tissue_disease or aortitis or clozapine: 2.1
        past_myocarditis: 8.8
        cardiotoxin: 13
        mitochondrial_disease: 10
        strength_athlete or appetite_suppressant or antimalarial: 3
        organ_autoimmunity or pituitary_disease or small_vessel_vasculitis: 1.7
        past_cancer or chest_radiation: 1.8
        end_stage_renal_disease or dialysis or severe_obesity: 1.1
        pacemaker or past_arrhythmia: 1.3
        family muscular_dystrophy or family transplanted_heart: 7.8
        hemolytic_disease or checkpoint_inhibitor: 1.7
        past_peripartum_failure: 12
        heart_trouble_in_family: 5.4
        former_heavy_drinker: 1.8
    causes:
      ischemic_cardiomyopathy: 0.57
      peripartum_cardiomyopathy: 0.973
      alcoholic_cardiomyopathy: 0.97
      chemotherapy_cardiomyopathy: 0.95
      chagas_disease: 0.8
      hemochromatosis: 0.2
      sarcoidosis: 0.051
      hyperthyroidism: 0.07
      overt_hypothyroidism: 0.036
      pheochromocytoma: 0.08
      severe_myocarditis: 0.064
      atrial_flutter: 0.047
      rapid_atrial_fibrillation: 0.013
    tempo: {minutes: 0.0088, hours: 0.029, days: 0.06, weeks: 0.4, months: 0.422, years: 0.08}
    develops_over: 1 year
    usually_known: 0.5
  peripartum_cardiomyopathy:
    name: Peripartum cardiomyopathy
    synonyms: [postpartum cardiomyopathy, PPCM]
    diagnostic: true
    causes:
      postpartum: {p: 0.099, scaled: {preeclampsia: 3}}
      pregnancy: {p: 0.025, scaled: {preeclampsia: 3}}
    tempo: {minutes: 0.01, hours: 0.1, days: 0.45, weeks: 0.36, months: 0.08}
    develops_over: 3 weeks
    past_episodes: [{state: past_peripartum_failure}]
  alcoholic_cardiomyopathy:
    name: Alcoholic cardiomyopathy
    diagnostic: true
    causes: {heavy_alcohol_use: 0.047}
    develops_over: "1 year"
  chemotherapy_cardiomyopathy:
    name: Cardiomyopathy from cancer therapy
    synonyms: [anthracycline cardiomyopathy, doxorubicin cardiomyopathy,
      chemotherapy-induced cardiomyopathy, cardiotoxicity]
    diagnostic: true
    causes:
      anthracycline: 0.22
      chemotherapy: 0.04
      vegf_inhibitor: 0.05
    develops_over: 3 months
  chagas_disease:
    name: Chagas disease
    synonyms: [Chagas, Chagas cardiomyopathy, American trypanosomiasis, Trypanosoma cruzi infection]
    diagnostic: true
    prior: {p: 0.0002, scaled: {latin_america: 380}}
    develops_over: "5 years"
  hypertrophic_cardiomyopathy:
    name: Hypertrophic cardiomyopathy
    synonyms: [HCM, HOCM, hypertrophic obstructive cardiomyopathy, IHSS, apical HCM,
      idiopathic hypertrophic subaortic stenosis]
    diagnostic: true
    prior:
      p: 0.007
      by: age
      at: {20: 0.012, 50: 0.008, 80: 0.004}
      scaled:
        family hypertrophic_cardiomyopathy: 27
        sudden_death or family sudden_death: 19
        athlete: 4.6
        fabry_disease: 50
        mitochondrial_disease or muscular_dystrophy: 7.1
        heart_trouble_in_family: 5.3
    tempo: {minutes: 0.14, hours: 0.15, days: 0.099, weeks: 0.1, months: 0.21, years: 0.301}
    develops_over: 8 years
    usually_known: 0.22
  outflow_obstruction:
    name: Left ventricular outflow obstruction
    synonyms: [LVOT obstruction]
    syndrome: outflow obstruction
    prior: 0.0004
    causes: {hypertrophic_cardiomyopathy: 0.55, takotsubo_cardiomyopathy: 0.24}
    worsened_by:
      low_preload: 0.38
      low_blood_volume: 0.41
      vasodilation: 0.42
      inotropy: 0.64
      digoxin: 0.21
    corrected_by:
      beta_blocker: 0.27
      rate_slowing_calcium_blocker: 0.19
      septal_reduction: 0.8
      phenylephrine: 0.48
    develops_over: "2 years"
  restrictive_cardiomyopathy:
    name: Restrictive cardiomyopathy
    synonyms: [RCM, infiltrative cardiomyopathy, endomyocardial fibrosis, Loeffler endocarditis]
    diagnostic: true
    prior:
      p: 0.002
      scaled:
        chest_radiation: 9.8
        connective_tissue_disease: 3.3
        family restrictive_cardiomyopathy: 30
        fabry_disease: 20
        endemic_origin: 4.9
        eosinophilia: 4
        antimalarial: 13
        muscular_dystrophy or mitochondrial_disease or fragile_tissue_disease: 4
        anthracycline or transplanted_heart or valve_toxic_drug: 3
    causes:
      cardiac_amyloidosis: 0.975
      hemochromatosis: 0.18
      sarcoidosis: 0.056
      hypereosinophilia: 0.61
    tempo: {hours: 0.023, days: 0.081, weeks: 0.08, months: 0.646, years: 0.17}
    develops_over: 2 years
    usually_known: 0.44
  cardiac_amyloidosis:
    name: Cardiac amyloidosis
    synonyms: [amyloid cardiomyopathy, amyloid heart disease, ATTR, ATTR amyloidosis,
      transthyretin amyloidosis, senile amyloidosis]
    diagnostic: true
    prior:
      p: 0.003
      by: age
      at: {35: 0.0002, 55: 0.0015, 80: 0.008}
      scaled:
        male: 1.4
        inflammatory_arthritis: 2.7
        african_ancestry: 2.5
        family cardiac_amyloidosis or family systemic_amyloidosis: 25
        dialysis: 2
    causes: {systemic_amyloidosis: 0.63}
    tempo: {hours: 0.035, days: 0.14, weeks: 0.24, months: 0.465, years: 0.12}
    develops_over: 2 years
  myocarditis:
    name: Myocarditis
    synonyms: [viral myocarditis, acute myocarditis, myopericarditis, perimyocarditis,
      giant cell myocarditis, eosinophilic myocarditis]
    diagnostic: true
    prior:
      p: 0.004
      by: age
      at: {20: 0.014, 40: 0.006, 70: 0.0015}
      scaled:
        male: 1.3
        checkpoint_inhibitor: 60
        recent_vaccination: 15
        neurological_disease or inflammatory_arthritis: 1.3
        clozapine: 31
        sore_throat: 1.4
        viral_test: 4.1
        envenoming: 11
        mesalazine: 5.2
        raw_food or floodwater_or_rodents or tropical_travel: 8.3
        tick_exposure or animal_contact or latin_america: 3.1
        inflammatory_bowel_disease or autoinflammatory_disease or small_vessel_vasculitis: 3.3
        cardiotoxin or transplanted_heart: 8
        stimulant_use or cannabis_use or chemotherapy or hiv: 1.9
        trimethoprim or anticonvulsant: 2
        past_myocarditis: 8
        sick_contact or recent_chest_infection: 2.2
        postpartum or organ_autoimmunity: 1.1
    causes:
      viral_illness: {p: 0.04, by: age, at: {20: 0.08, 45: 0.044, 75: 0.012}}
      lyme_carditis: 0.9
      hypereosinophilia: 0.25
      acute_rheumatic_fever: 0.45
      gastroenteritis: {p: 0.0075, by: age, at: {20: 0.025, 60: 0.0038}}
      connective_tissue_disease: 0.0055
      other_infection: 0.0045
      pneumonia: 0.0018
      sarcoidosis: 0.038
      chagas_disease: 0.016
    tempo: {minutes: 0.02, hours: 0.23, days: 0.36, weeks: 0.375, months: 0.015}
    develops_over: 4 days
    danger: {threshold: 0.1, settled_by: [troponin, mri_myocarditis]}
    past_episodes: [{state: past_myocarditis}]
  severe_myocarditis:
    name: Myocarditis with a weak ventricle
    synonyms: [fulminant myocarditis]
    grade_of: myocarditis
    causes: {myocarditis: 0.58}
    corrected_by: {lyme_carditis: 0.8}
    develops_over: "4 days"
  past_myocarditis:
    name: Past myocarditis
    synonyms: [previous myocarditis]
    kind: risk
    prior: 0.002
  takotsubo_cardiomyopathy:
    name: Takotsubo cardiomyopathy
    synonyms: [takotsubo, takotsubo syndrome, stress cardiomyopathy, broken heart syndrome,
      apical ballooning syndrome, stress-induced cardiomyopathy]
    diagnostic: true
    prior:
      p: 0.004
      by: age
      at: {25: 0.001, 50: 0.0025, 70: 0.0045}
      scaled:
        female: 1.9
        male: 0.22
        recent_surgery or seizure or brain_injury or major_trauma: 3.6
        anxiety_disorder: 2.7
        epinephrine or dobutamine: 8
        overdose or stimulant_use or postpartum: 3.1
        cancer or chemotherapy: 1.2
        envenoming: 17
        emotional_stress or family_crisis: 45
        drug_withdrawal: 15
        fluoropyrimidine or vasoconstrictor_drug or anaphylactic_trigger: 5.3
        neurological_disease or epilepsy or psychosis: 4.3
        recent_fall or recent_cardiac_procedure or cardioversion: 3
        nebulizer or norepinephrine or thyroid_load: 1.9
        dental_procedure or antidepressant or cannabis_use: 2
        aspiration or heavy_exertion or diving: 2.3
        pituitary_disease or adrenal_insufficiency: 3
        past_takotsubo: 13
        long_lie: 2.7
    causes:
      pheochromocytoma: 0.16
      sepsis: 0.0051
      brain_injury: 0.1
      copd_exacerbation: {p: 0.0036, scaled: {female: 2, male: 0.3}}
      asthma_attack: {p: 0.008, scaled: {female: 2, male: 0.3}}
      pneumonia: {p: 0.0013, scaled: {female: 2, male: 0.3}}
      stroke: {p: 0.012, scaled: {female: 2, male: 0.3}}
      thyroid_storm: 0.02
      anaphylaxis: 0.018
      pancreatitis: 0.006
      diabetic_ketoacidosis: 0.006
      diuretic_electrolyte_loss: 0.0041
      adrenal_crisis: 0.03
      hemorrhage: 0.0028
      urinary_infection: 0.002
      other_infection: 0.0019
      hyperthyroidism: 0.004
      pneumothorax: 0.003
    tempo: {minutes: 0.11, hours: 0.712, days: 0.16, weeks: 0.018}
    develops_over: 12 hours
    past_episodes: [{state: past_takotsubo}]
  hypertensive_heart_disease:
    name: Hypertensive heart disease
    synonyms: [hypertensive cardiomyopathy, hypertensive LVH]
    diagnostic: true
    note: Hypertrophy and stiffness enough to cause symptoms; lesser hypertrophy is a mechanism
    causes:
      hypertension:
        p: 0.031
        scaled:
          uncontrolled_hypertension or missed_medication: 2
          systolic_pressure > 165: 2.7
          african_ancestry or little_medical_care or renal_artery_stenosis or dialysis: 1.1
      hypertensive_emergency: 0.33
    tempo: {minutes: 0.01, hours: 0.093, days: 0.22, weeks: 0.337, months: 0.22, years: 0.12}
    develops_over: 5 years
  hfpef:
    name: Heart failure with preserved ejection fraction
    synonyms: [HFpEF, diastolic heart failure, heart failure with preserved EF,
      heart failure with normal ejection fraction, diastolic CHF, HFNEF]
    diagnostic: true
    note: "The syndrome of age, hypertension and obesity, not every failure with a normal ejection fraction"
    prior:
      p: 0.015
      by: age
      at:
        30: 0.0005
        50: 0.004
        65: 0.014
        85: 0.044
      scaled:
        female: 1.3
        male: 0.75
        obesity or body_mass_index > 30: 6.7
        diabetes: 2.2
        weight > 110: 1.3
        chronic_kidney_disease: 1.1
        sleep_apnea: 1.6
        heart_failure and ejection_fraction is normal: 2.9
        severe_obesity or body_mass_index > 40: 3.8
        chest_radiation or renal_artery_stenosis: 1.9
        overweight: 1.3
    causes:
      hypertensive_heart_disease: 0.51
      hypertension: {p: 0.011, by: age, at: {40: 0.0026, 65: 0.011, 85: 0.02}}
      diabetes: {p: 0.0086, by: age, at: {40: 0.0021, 75: 0.013}}
      obesity: {p: 0.0065, by: age, at: {40: 0.0019, 75: 0.01}}
    corrected_by: {dilated_cardiomyopathy: 0.959, ischemic_cardiomyopathy: 0.95}
    tempo: {minutes: 0.0099, hours: 0.079, days: 0.15, weeks: 0.11, months: 0.32, years: 0.331}
    develops_over: 2 years
    usually_known: 0.19
  arrhythmogenic_cardiomyopathy:
    name: Arrhythmogenic right ventricular cardiomyopathy
    synonyms: [ARVC, ARVD, arrhythmogenic cardiomyopathy]
    diagnostic: true
    prior:
      p: 0.0005
      by: age
      at: {25: 0.0015, 70: 0.0002}
      scaled: {sudden_death or family sudden_death: 6, athlete: 3}
    tempo: {minutes: 0.25, hours: 0.2, days: 0.1, weeks: 0.1, months: 0.25, years: 0.1}
    develops_over: "3 years"
  high_output_failure:
    name: High-output heart failure
    synonyms: [high-output failure, high-output cardiac failure]
    diagnostic: true
    prior:
      p: 0.0009
      scaled:
        obesity: 2
        pregnancy: 4
        erythroderma: 80
        marrow_disease or hemolytic_disease: 11
        limb_wound or femoral_catheter: 7.4
        severe_obesity or body_mass_index > 40: 3
        endocrine_disease or hydralazine: 2
        portosystemic_shunt: 10
    causes:
      severe_anemia: 0.099
      hyperthyroidism: 0.064
      arteriovenous_fistula:
        p: 0.18
        scaled: {arteriovenous_fistula or arteriovenous_malformation or limb_wound: 5.4}
      thiamine_deficiency: 0.87
      paget_disease: 0.2
      cirrhosis: 0.016
      myeloma: 0.038
      anemia: 0.0064
      arteriovenous_malformation: 0.17
      carcinoid_syndrome: 0.024
    tempo: {hours: 0.03, days: 0.17, weeks: 0.36, months: 0.384, years: 0.056}
    develops_over: 2 months
  thiamine_deficiency:
    name: Thiamine deficiency
    synonyms: [beriberi, wet beriberi, Shoshin beriberi, vitamin B1 deficiency,
      Wernicke encephalopathy]
    diagnostic: true
    prior:
      p: 0.0001
      scaled:
        homelessness: 34
        loop_diuretic or dialysis or central_line or cancer: 5
        pregnancy or postpartum or endemic_origin: 4
    causes: {heavy_alcohol_use: 0.0065, malnutrition: 0.039}
    corrected_by: {thiamine: 0.89}
    tempo: {hours: 0.06, days: 0.3, weeks: 0.42, months: 0.2, years: 0.02}
    develops_over: 1 month
  atrial_myxoma:
    name: Atrial myxoma
    synonyms: [myxoma, cardiac tumor]
    diagnostic: true
    prior:
      p: 0.0005
      scaled: {carney_complex or family carney_complex or family atrial_myxoma: 100}
    tempo: {minutes: 0.046, hours: 0.079, days: 0.13, weeks: 0.23, months: 0.471, years: 0.044}
    develops_over: 1 year
  infarct_like_myocarditis:
    name: Myocarditis that mimics infarction
    causes: {myocarditis: 0.84}
    corrected_by: {severe_myocarditis: 0.7, lyme_carditis: 0.8}
    grade_of: myocarditis
    develops_over: 2 days
