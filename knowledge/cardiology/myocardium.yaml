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
        family dilated_cardiomyopathy or family heart_failure: 5.4
        sudden_death or family sudden_death: 2
        stimulant_use: 6.2
        hiv: 2.1
        muscular_dystrophy: 20
        viral_illness: 1.2
        heart_failure and ejection_fraction is low: 3.4
        anabolic_steroids: 7.7
        calcium < 6.5: 12
        endocrine_disease or malnutrition or connective_tissue_disease or aortitis or clozapine: 3.1
        past_myocarditis: 8
        cardiotoxin: 11
        mitochondrial_disease: 10
        strength_athlete or appetite_suppressant or antimalarial: 3.2
        organ_autoimmunity or pituitary_disease or small_vessel_vasculitis: 1.8
        past_cancer or chest_radiation: 2
        end_stage_renal_disease or dialysis or severe_obesity: 1.3
        pacemaker or past_arrhythmia: 1.7
        family muscular_dystrophy or family transplanted_heart: 7.8
        hemolytic_disease or checkpoint_inhibitor: 1.7
        past_peripartum_failure: 12
        heart_trouble_in_family: 3.8
        former_heavy_drinker: 2
    causes:
      ischemic_cardiomyopathy: 0.68
      peripartum_cardiomyopathy: 0.97
      alcoholic_cardiomyopathy: 0.97
      chemotherapy_cardiomyopathy: 0.95
      chagas_disease: 0.67
      hemochromatosis: 0.2
      sarcoidosis: 0.051
      hyperthyroidism: 0.1
      overt_hypothyroidism: 0.043
      pheochromocytoma: 0.08
      severe_myocarditis: 0.087
      atrial_flutter: 0.04
      rapid_atrial_fibrillation: 0.015
    tempo: {minutes: 0.01, hours: 0.036, days: 0.12, weeks: 0.37, months: 0.384, years: 0.08}
    develops_over: 1 year
    usually_known: 0.4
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
      anthracycline: 0.2
      chemotherapy: 0.04
      vegf_inhibitor: 0.05
    develops_over: 3 months
  chagas_disease:
    name: Chagas disease
    synonyms: [Chagas, Chagas cardiomyopathy, American trypanosomiasis, Trypanosoma cruzi infection]
    diagnostic: true
    prior: {p: 0.0002, scaled: {latin_america: 330}}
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
        family hypertrophic_cardiomyopathy: 30
        sudden_death or family sudden_death: 12
        athlete: 3
        fabry_disease: 50
        mitochondrial_disease or muscular_dystrophy: 7.1
        heart_trouble_in_family: 5.3
    tempo: {minutes: 0.17, hours: 0.15, days: 0.14, weeks: 0.13, months: 0.19, years: 0.22}
    develops_over: 8 years
    usually_known: 0.22
  outflow_obstruction:
    name: Left ventricular outflow obstruction
    synonyms: [LVOT obstruction]
    syndrome: outflow obstruction
    prior: 0.0004
    causes: {hypertrophic_cardiomyopathy: 0.61, takotsubo_cardiomyopathy: 0.14}
    worsened_by:
      low_preload: 0.38
      low_blood_volume: 0.38
      vasodilation: 0.4
      inotropy: 0.67
      digoxin: 0.2
    corrected_by:
      beta_blocker: 0.27
      rate_slowing_calcium_blocker: 0.2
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
        chest_radiation: 8.9
        connective_tissue_disease: 3.3
        family restrictive_cardiomyopathy: 30
        fabry_disease: 20
        endemic_origin: 3.2
        eosinophilia: 4
        antimalarial: 11
        muscular_dystrophy or mitochondrial_disease or fragile_tissue_disease: 4
        anthracycline or transplanted_heart or valve_toxic_drug: 3
    causes:
      cardiac_amyloidosis: 0.968
      hemochromatosis: 0.2
      sarcoidosis: 0.073
      hypereosinophilia: 0.45
    tempo: {hours: 0.023, days: 0.081, weeks: 0.12, months: 0.656, years: 0.12}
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
    causes: {systemic_amyloidosis: 0.55}
    tempo: {hours: 0.03, days: 0.12, weeks: 0.24, months: 0.5, years: 0.11}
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
        checkpoint_inhibitor: 55
        recent_vaccination: 15
        neurological_disease or inflammatory_arthritis: 1.3
        clozapine: 31
        sore_throat: 1.4
        viral_test: 3
        envenoming: 10
        mesalazine: 5.2
        raw_food or floodwater_or_rodents or tropical_travel: 9
        tick_exposure or animal_contact or latin_america: 3.1
        inflammatory_bowel_disease or autoinflammatory_disease or small_vessel_vasculitis: 3.7
        cardiotoxin or transplanted_heart: 8
        stimulant_use or cannabis_use or chemotherapy or hiv: 2
        trimethoprim or anticonvulsant: 2
        past_myocarditis: 8
        sick_contact or recent_chest_infection: 2
        postpartum or organ_autoimmunity: 1.4
    causes:
      viral_illness: {p: 0.04, by: age, at: {20: 0.08, 45: 0.044, 75: 0.012}}
      lyme_carditis: 0.91
      hypereosinophilia: 0.26
      acute_rheumatic_fever: 0.43
      gastroenteritis: {p: 0.0087, by: age, at: {20: 0.029, 60: 0.0044}}
      connective_tissue_disease: 0.0076
      other_infection: 0.0041
      pneumonia: 0.002
      sarcoidosis: 0.034
      chagas_disease: 0.018
    tempo: {minutes: 0.022, hours: 0.2, days: 0.496, weeks: 0.26, months: 0.022}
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
        recent_surgery or seizure or brain_injury or major_trauma: 4.3
        anxiety_disorder: 2.2
        epinephrine or dobutamine: 8
        overdose or stimulant_use or postpartum: 3.1
        cancer or chemotherapy: 1.7
        envenoming: 19
        emotional_stress or family_crisis: 50
        drug_withdrawal: 15
        fluoropyrimidine or vasoconstrictor_drug or anaphylactic_trigger: 5
        neurological_disease or epilepsy or psychosis: 4.3
        recent_fall or recent_cardiac_procedure or cardioversion: 3.5
        nebulizer or norepinephrine or thyroid_load: 2.2
        dental_procedure or antidepressant or cannabis_use: 2.6
        aspiration or heavy_exertion or diving: 2.3
        pituitary_disease or adrenal_insufficiency: 3
        past_takotsubo: 12
        long_lie: 2
    causes:
      pheochromocytoma: 0.16
      sepsis: 0.0056
      brain_injury: 0.1
      copd_exacerbation: {p: 0.0036, scaled: {female: 2, male: 0.3}}
      asthma_attack: {p: 0.008, scaled: {female: 2, male: 0.3}}
      pneumonia: {p: 0.0015, scaled: {female: 2, male: 0.3}}
      stroke: {p: 0.0095, scaled: {female: 2, male: 0.3}}
      thyroid_storm: 0.02
      anaphylaxis: 0.02
      pancreatitis: 0.006
      diabetic_ketoacidosis: 0.006
      diuretic_electrolyte_loss: 0.0047
      adrenal_crisis: 0.03
      hemorrhage: 0.0028
      urinary_infection: 0.002
      other_infection: 0.0019
      hyperthyroidism: 0.004
      pneumothorax: 0.003
    tempo: {minutes: 0.092, hours: 0.689, days: 0.2, weeks: 0.019}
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
          uncontrolled_hypertension or missed_medication: 3.3
          systolic_pressure > 165: 1.9
          african_ancestry or little_medical_care or renal_artery_stenosis or dialysis: 1.1
      hypertensive_emergency: 0.33
    tempo: {minutes: 0.01, hours: 0.093, days: 0.19, weeks: 0.25, months: 0.317, years: 0.14}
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
        obesity or body_mass_index > 30: 3.5
        diabetes: 1.8
        weight > 110: 1.3
        chronic_kidney_disease: 1.1
        sleep_apnea: 2.2
        heart_failure and ejection_fraction is normal: 3.8
        severe_obesity or body_mass_index > 40: 2.8
        chest_radiation or renal_artery_stenosis: 1.7
        overweight: 1.3
    causes:
      hypertensive_heart_disease: 0.51
      hypertension: {p: 0.011, by: age, at: {40: 0.0026, 65: 0.011, 85: 0.02}}
      diabetes: {p: 0.0086, by: age, at: {40: 0.0021, 75: 0.013}}
      obesity: {p: 0.0065, by: age, at: {40: 0.0019, 75: 0.01}}
    corrected_by: {dilated_cardiomyopathy: 0.954, ischemic_cardiomyopathy: 0.95}
    tempo: {minutes: 0.011, hours: 0.1, days: 0.24, weeks: 0.14, months: 0.24, years: 0.269}
    develops_over: 2 years
    usually_known: 0.28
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
      severe_anemia: 0.14
      hyperthyroidism: 0.058
      arteriovenous_fistula:
        p: 0.18
        scaled: {arteriovenous_fistula or arteriovenous_malformation or limb_wound: 4}
      thiamine_deficiency: 0.85
      paget_disease: 0.2
      cirrhosis: 0.02
      myeloma: 0.038
      anemia: 0.0079
      arteriovenous_malformation: 0.17
      carcinoid_syndrome: 0.02
    tempo: {hours: 0.03, days: 0.2, weeks: 0.29, months: 0.424, years: 0.056}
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
    corrected_by: {thiamine: 0.9}
    tempo: {hours: 0.06, days: 0.3, weeks: 0.42, months: 0.2, years: 0.02}
    develops_over: 1 month
  atrial_myxoma:
    name: Atrial myxoma
    synonyms: [myxoma, cardiac tumor]
    diagnostic: true
    prior:
      p: 0.0005
      scaled: {carney_complex or family carney_complex or family atrial_myxoma: 100}
    tempo: {minutes: 0.046, hours: 0.079, days: 0.13, weeks: 0.23, months: 0.46, years: 0.055}
    develops_over: 1 year
  infarct_like_myocarditis:
    name: Myocarditis that mimics infarction
    causes: {myocarditis: 0.84}
    corrected_by: {severe_myocarditis: 0.65, lyme_carditis: 0.8}
    grade_of: myocarditis
    develops_over: 2 days
