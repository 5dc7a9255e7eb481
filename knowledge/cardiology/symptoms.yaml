# Symptoms.
format: 1

findings:
  # Chest pain
  chest_pain:
    name: Chest pain
    synonyms: [CP, chest discomfort, chest ache, thoracic pain, precordial pain, chest pains,
      pain in the chest]
    section: symptoms
    importance: grave
    silence: 0.8
    masks: [back_pain, arm_or_jaw_pain]
    prior: 0.025
    details:
      character:
        values:
          pressure: [crushing, squeezing, tight, tightness, heavy, heaviness, constricting,
            oppressive, pressure-like, pressing, band-like, anginal, typical, ischemic, gripping]
          sharp: [stabbing, knife-like, pricking, piercing]
          tearing: [ripping]
          burning: []
          dull: [aching, vague, atypical]
        usual: {pressure: 0.33, sharp: 0.33, tearing: 0.04, burning: 0.08, dull: 0.22}
      site:
        values:
          central: [substernal, retrosternal, midsternal, mid-chest, anterior, sternal, precordial]
          left: [left-sided]
          right: [right-sided]
          epigastric: [lower chest]
        usual: {central: 0.5, left: 0.32, right: 0.13}
      radiation:
        values:
          left_arm: [left arm, arm, left shoulder, left hand, shoulder]
          both_arms: [both arms, right arm, both shoulders, arms, shoulders, right shoulder]
          jaw: [neck, throat, teeth]
          back: [interscapular, between shoulder blades, between the scapulae, scapula, abdomen,
            migrating, migrated, migrated to abdomen, migrated to back, moved to the back]
          shoulder_ridge: [trapezius, trapezius ridge]
          nowhere: [no radiation, non-radiating]
        usual: {left_arm: 0.17, both_arms: 0.02, jaw: 0.06, back: 0.08, shoulder_ridge: 0.01}
      trigger:
        values:
          exertion: [exertional, on exertion, with exertion, on effort, with exercise, on walking,
            climbing stairs, eased by rest, relieved by rest, during sport, with activity, resolves with rest, no pain at rest, never at rest, only on exertion]
          slight_effort: [minimal effort, minimal exertion, less exertion, slight exertion]
          rest: [at rest, nocturnal, at night, woke from sleep, not relieved by rest,
            unrelated to exertion]
          meals: [after meals, postprandial, after eating]
          movement: [with movement, on twisting]
        usual: {exertion: 0.2, slight_effort: 0.04, rest: 0.6, meals: 0.05}
      breathing:
        values:
          pleuritic: [worse on inspiration, worse with breathing, worse on deep breath,
            worse with coughing, inspiratory, with inspiration, on deep breathing]
          not_pleuritic: [non-pleuritic, nonpleuritic]
        usual: {pleuritic: 0.25}
      posture:
        values:
          positional: [worse lying flat, worse supine, worse lying down, eased by leaning forward,
            relieved by leaning forward, better sitting up, relieved by sitting forward,
            eased by sitting up, better leaning forward]
          not_positional: [non-positional]
        usual: {positional: 0.15}
      onset:
        values: {sudden: [abrupt, acute, sudden-onset, acute-onset, maximal at onset], gradual: [insidious]}
        usual: {sudden: 0.45}
      severity:
        values:
          mild: [slight, moderate]
          severe: [intense, excruciating, worst ever, "10/10", "9/10", "8/10"]
        usual: {severe: 0.3}
      course:
        values:
          episodic: [intermittent, recurrent, stable, brief, episodes, occasional, predictable,
            unchanged, same pattern, pain-free now, pain-free between episodes]
          crescendo: [worsening, progressive, increasing, more frequent, accelerating, new-onset,
            lately worse, new]
          constant: [persistent, continuous, prolonged, ongoing, unremitting]
        usual: {episodic: 0.42, crescendo: 0.18}
      relief:
        values:
          nitroglycerin: [eased by nitroglycerin, relieved by nitroglycerin, relieved by GTN,
            nitrate-responsive]
          antacid: [eased by antacids, relieved by antacids]
          none: [not relieved by nitroglycerin, unrelieved, no relief with nitroglycerin]
        usual: {nitroglycerin: 0.3, antacid: 0.08}
    causes:
      acute_myocardial_infarction:
        p: 0.86
        by: age
        at: {60: 0.88, 85: 0.62}
        scaled: {diabetes: 0.6}
        details:
          character: {pressure: 0.72, sharp: 0.07, burning: 0.07, dull: 0.12}
          site: {central: 0.68, left: 0.24, right: 0.02}
          radiation: {left_arm: 0.31, both_arms: 0.18, jaw: 0.17, back: 0.06, nowhere: 0.27}
          breathing: {pleuritic: 0.05}
          posture: {positional: 0.05}
          trigger: {rest: 0.76, exertion: 0.14, slight_effort: 0.07}
          onset: {sudden: 0.75}
          severity: {severe: 0.7}
          course: {constant: 0.65, crescendo: 0.22}
          relief: {none: 0.68, nitroglycerin: 0.3}
      unstable_angina:
        p: 0.96
        details:
          character: {pressure: 0.72, sharp: 0.07, burning: 0.07, dull: 0.12}
          site: {central: 0.68, left: 0.24, right: 0.02}
          radiation: {left_arm: 0.34, both_arms: 0.07, jaw: 0.17, back: 0.06, nowhere: 0.35}
          breathing: {pleuritic: 0.05}
          posture: {positional: 0.05}
          trigger: {rest: 0.52, slight_effort: 0.3, exertion: 0.16}
          onset: {sudden: 0.45}
          severity: {severe: 0.4}
          course: {crescendo: 0.6, episodic: 0.28}
          relief: {nitroglycerin: 0.65, none: 0.33}
      stable_angina:
        p: 0.8
        scaled:
          chest_pain is exertion and chest_pain is rest or chest_pain is exertion and chest_pain is slight_effort: 0.03
        details:
          character: {pressure: 0.75, sharp: 0.05, burning: 0.06, dull: 0.13}
          site: {central: 0.72, left: 0.22, right: 0.02}
          radiation: {left_arm: 0.26, both_arms: 0.04, jaw: 0.14, back: 0.03, nowhere: 0.52}
          breathing: {pleuritic: 0.03}
          posture: {positional: 0.03}
          trigger: {exertion: 0.92, slight_effort: 0.04, rest: 0.02}
          onset: {sudden: 0.1}
          severity: {severe: 0.15}
          relief: {nitroglycerin: 0.85, none: 0.13}
          course: {episodic: 0.88, crescendo: 0.09}
      coronary_spasm:
        p: 0.95
        details:
          character: {pressure: 0.72, sharp: 0.07, burning: 0.07, dull: 0.12}
          site: {central: 0.68, left: 0.24, right: 0.02}
          radiation: {left_arm: 0.34, both_arms: 0.07, jaw: 0.17, back: 0.06, nowhere: 0.35}
          breathing: {pleuritic: 0.05}
          posture: {positional: 0.05}
          trigger: {rest: 0.9}
          course: {episodic: 0.8}
          relief: {nitroglycerin: 0.88}
      takotsubo_cardiomyopathy:
        p: 0.7
        scaled:
          recent_surgery or seizure or brain_injury or major_trauma or ventilation or sepsis or stroke: 0.2
          emotional_stress or family_crisis: 2.5
        details:
          character: {pressure: 0.72, sharp: 0.07, burning: 0.07, dull: 0.12}
          site: {central: 0.68, left: 0.24, right: 0.02}
          radiation: {left_arm: 0.34, both_arms: 0.07, jaw: 0.17, back: 0.06, nowhere: 0.35}
          breathing: {pleuritic: 0.05}
          posture: {positional: 0.05}
          trigger: {rest: 0.88}
          onset: {sudden: 0.8}
          severity: {severe: 0.6}
          course: {constant: 0.72}
      severe_aortic_stenosis:
        p: 0.38
        details:
          character: {pressure: 0.75, sharp: 0.05, burning: 0.06, dull: 0.13}
          site: {central: 0.72, left: 0.22, right: 0.02}
          radiation: {left_arm: 0.26, both_arms: 0.04, jaw: 0.14, back: 0.03, nowhere: 0.52}
          breathing: {pleuritic: 0.03}
          posture: {positional: 0.03}
          trigger: {exertion: 0.92, slight_effort: 0.04, rest: 0.02}
          onset: {sudden: 0.1}
          severity: {severe: 0.15}
          relief: {nitroglycerin: 0.85, none: 0.13}
      hypertrophic_cardiomyopathy:
        p: 0.33
        details:
          character: {pressure: 0.75, sharp: 0.05, burning: 0.06, dull: 0.13}
          site: {central: 0.72, left: 0.22, right: 0.02}
          radiation: {left_arm: 0.26, both_arms: 0.04, jaw: 0.14, back: 0.03, nowhere: 0.52}
          breathing: {pleuritic: 0.03}
          posture: {positional: 0.03}
          trigger: {exertion: 0.92, slight_effort: 0.04, rest: 0.02}
          onset: {sudden: 0.1}
          severity: {severe: 0.15}
          relief: {nitroglycerin: 0.85, none: 0.13}
      pulmonary_hypertension:
        p: 0.22
        details:
          character: {pressure: 0.75, sharp: 0.05, burning: 0.06, dull: 0.13}
          site: {central: 0.72, left: 0.22, right: 0.02}
          radiation: {left_arm: 0.26, both_arms: 0.04, jaw: 0.14, back: 0.03, nowhere: 0.52}
          breathing: {pleuritic: 0.03}
          posture: {positional: 0.03}
          trigger: {exertion: 0.92, slight_effort: 0.04, rest: 0.02}
          onset: {sudden: 0.1}
          severity: {severe: 0.15}
          relief: {nitroglycerin: 0.85, none: 0.13}
      severe_aortic_regurgitation:
        p: 0.14
        details:
          character: {pressure: 0.75, sharp: 0.05, burning: 0.06, dull: 0.13}
          site: {central: 0.72, left: 0.22, right: 0.02}
          radiation: {left_arm: 0.26, both_arms: 0.04, jaw: 0.14, back: 0.03, nowhere: 0.52}
          breathing: {pleuritic: 0.03}
          posture: {positional: 0.03}
          trigger: {exertion: 0.92, slight_effort: 0.04, rest: 0.02}
          onset: {sudden: 0.1}
          severity: {severe: 0.15}
          relief: {nitroglycerin: 0.85, none: 0.13}
      mitral_stenosis:
        p: 0.1
        details:
          character: {pressure: 0.75, sharp: 0.05, burning: 0.06, dull: 0.13}
          site: {central: 0.72, left: 0.22, right: 0.02}
          radiation: {left_arm: 0.26, both_arms: 0.04, jaw: 0.14, back: 0.03, nowhere: 0.52}
          breathing: {pleuritic: 0.03}
          posture: {positional: 0.03}
          trigger: {exertion: 0.92, slight_effort: 0.04, rest: 0.02}
          onset: {sudden: 0.1}
          severity: {severe: 0.15}
          relief: {nitroglycerin: 0.85, none: 0.13}
      severe_anemia:
        p: 0.12
        details:
          character: {pressure: 0.75, sharp: 0.05, burning: 0.06, dull: 0.13}
          site: {central: 0.72, left: 0.22, right: 0.02}
          radiation: {left_arm: 0.26, both_arms: 0.04, jaw: 0.14, back: 0.03, nowhere: 0.52}
          breathing: {pleuritic: 0.03}
          posture: {positional: 0.03}
          trigger: {exertion: 0.92, slight_effort: 0.04, rest: 0.02}
          onset: {sudden: 0.1}
          severity: {severe: 0.15}
          relief: {nitroglycerin: 0.85, none: 0.13}
      myocardial_ischemia:
        p: 0.25
        details:
          character: {pressure: 0.72, sharp: 0.07, burning: 0.07, dull: 0.12}
          site: {central: 0.68, left: 0.24, right: 0.02}
          radiation: {left_arm: 0.34, both_arms: 0.07, jaw: 0.17, back: 0.06, nowhere: 0.35}
          breathing: {pleuritic: 0.05}
          posture: {positional: 0.05}
      rapid_atrial_fibrillation:
        p: 0.14
        details:
          character: {pressure: 0.72, sharp: 0.07, burning: 0.07, dull: 0.12}
          site: {central: 0.68, left: 0.24, right: 0.02}
          radiation: {left_arm: 0.34, both_arms: 0.07, jaw: 0.17, back: 0.06, nowhere: 0.35}
          breathing: {pleuritic: 0.05}
          posture: {positional: 0.05}
      supraventricular_tachycardia:
        p: 0.2
        details:
          character: {pressure: 0.72, sharp: 0.07, burning: 0.07, dull: 0.12}
          site: {central: 0.68, left: 0.24, right: 0.02}
          radiation: {left_arm: 0.34, both_arms: 0.07, jaw: 0.17, back: 0.06, nowhere: 0.35}
          breathing: {pleuritic: 0.05}
          posture: {positional: 0.05}
      hypertensive_emergency: 0.22
      recent_myocardial_infarction:
        p: 0.35
        details:
          character: {pressure: 0.72, sharp: 0.07, burning: 0.07, dull: 0.12}
          site: {central: 0.68, left: 0.24, right: 0.02}
          radiation: {left_arm: 0.34, both_arms: 0.07, jaw: 0.17, back: 0.06, nowhere: 0.35}
          breathing: {pleuritic: 0.05}
          posture: {positional: 0.05}
      free_wall_rupture:
        p: 0.65
        details:
          onset: {sudden: 0.9}
          severity: {severe: 0.7}
          trigger: {rest: 0.9}
          course: {constant: 0.7}
      ventricular_septal_rupture: 0.25
      aortic_dissection:
        p: 0.76
        details:
          character: {tearing: 0.42, sharp: 0.36, pressure: 0.16}
          site: {central: 0.75, left: 0.14}
          radiation: {back: 0.62, jaw: 0.12, nowhere: 0.18, left_arm: 0.05}
          trigger: {rest: 0.8}
          breathing: {pleuritic: 0.08}
          posture: {positional: 0.05}
          onset: {sudden: 0.87}
          severity: {severe: 0.9}
          course: {constant: 0.85}
          relief: {none: 0.88}
      pericarditis:
        p: 0.82
        details:
          character: {sharp: 0.75, dull: 0.12, pressure: 0.11}
          site: {central: 0.58, left: 0.36}
          radiation: {shoulder_ridge: 0.22, left_arm: 0.17, back: 0.12, jaw: 0.1, nowhere: 0.37}
          trigger: {rest: 0.75, movement: 0.18}
          breathing: {pleuritic: 0.87}
          posture: {positional: 0.87}
          severity: {severe: 0.45}
          course: {constant: 0.65}
          relief: {none: 0.88}
      myocarditis:
        p: 0.1
        details:
          character: {pressure: 0.45, sharp: 0.38}
          site: {central: 0.62, left: 0.32}
          trigger: {rest: 0.8}
          breathing: {pleuritic: 0.3}
          posture: {positional: 0.22}
          course: {constant: 0.5}
      pleurisy:
        p: 0.95
        details:
          character: {sharp: 0.78, pressure: 0.09, dull: 0.11}
          site: {central: 0.14, left: 0.42, right: 0.42}
          radiation: {nowhere: 0.65, back: 0.12, shoulder_ridge: 0.12, left_arm: 0.07}
          breathing: {pleuritic: 0.9}
          trigger: {rest: 0.6, movement: 0.25, exertion: 0.1}
          relief: {none: 0.88}
      pneumothorax:
        p: 0.82
        scaled: {copd or interstitial_lung_disease or ventilation: 0.3}
        details:
          character: {sharp: 0.78, pressure: 0.09, dull: 0.11}
          site: {central: 0.14, left: 0.42, right: 0.42}
          radiation: {nowhere: 0.65, back: 0.12, shoulder_ridge: 0.12, left_arm: 0.07}
          breathing: {pleuritic: 0.9}
          trigger: {rest: 0.6, movement: 0.25, exertion: 0.1}
          relief: {none: 0.88}
          onset: {sudden: 0.93}
          severity: {severe: 0.5}
          course: {constant: 0.8}
      pulmonary_embolism: {p: 0.2, details: {onset: {sudden: 0.7}}}
      pericardial_effusion: 0.2
      mitral_prolapse:
        p: 0.17
        details: {character: {sharp: 0.5, dull: 0.35}, course: {episodic: 0.85}}
      asthma_attack: {p: 0.3, details: {character: {pressure: 0.88}}}
      asthma: {p: 0.12, details: {character: {pressure: 0.88}, course: {episodic: 0.85}}}
      lung_cancer: 0.15
      panic_attack: 0.5
      chest_wall_pain:
        p: 0.96
        details:
          character: {sharp: 0.6, dull: 0.26, pressure: 0.08, burning: 0.03}
          site: {left: 0.45, central: 0.33, right: 0.2}
          trigger: {movement: 0.6, rest: 0.26}
          breathing: {pleuritic: 0.5}
          posture: {positional: 0.2}
          relief: {none: 0.85}
          onset: {sudden: 0.25}
          severity: {severe: 0.18}
      reflux:
        p: 0.2
        details:
          character: {burning: 0.66, pressure: 0.17}
          site: {central: 0.62, epigastric: 0.33}
          trigger: {meals: 0.58, rest: 0.35}
          breathing: {pleuritic: 0.05}
          posture: {positional: 0.45}
          course: {episodic: 0.8}
          relief: {antacid: 0.7}
          onset: {sudden: 0.2}
      cardiac_amyloidosis:
        p: 0.12
        details:
          character: {pressure: 0.75, sharp: 0.05, burning: 0.06, dull: 0.13}
          site: {central: 0.72, left: 0.22, right: 0.02}
          radiation: {left_arm: 0.26, both_arms: 0.04, jaw: 0.14, back: 0.03, nowhere: 0.52}
          breathing: {pleuritic: 0.03}
          posture: {positional: 0.03}
          trigger: {exertion: 0.92, slight_effort: 0.04, rest: 0.02}
          onset: {sudden: 0.1}
          severity: {severe: 0.15}
          relief: {nitroglycerin: 0.85, none: 0.13}
      hyperthyroidism: 0.06
      infarct_like_myocarditis:
        p: 0.95
        details:
          character: {pressure: 0.45, sharp: 0.38}
          site: {central: 0.62, left: 0.32}
          trigger: {rest: 0.8}
          breathing: {pleuritic: 0.3}
          posture: {positional: 0.22}
          course: {constant: 0.5}
      hemopericardium: {p: 0.4, details: {onset: {sudden: 0.85}}}
  back_pain:
    name: Back pain
    synonyms: [upper back pain, interscapular pain, flank pain, low back pain, loin pain,
      pain between shoulder blades]
    section: symptoms
    silence: 0.4
    prior: 0.03
    details:
      character:
        values: {tearing: [ripping], sharp: [stabbing], dull: [aching]}
        usual: {tearing: 0.01, sharp: 0.3}
      onset: {values: {sudden: [abrupt, acute], gradual: [chronic]}, usual: {sudden: 0.25}}
      severity: {values: {mild: [], severe: [excruciating, intense]}, usual: {severe: 0.25}}
    causes:
      aortic_dissection:
        p: 0.42
        details:
          character: {tearing: 0.48, sharp: 0.42}
          onset: {sudden: 0.93}
          severity: {severe: 0.9}
      urinary_infection: 0.2
      pancreatitis: 0.35
      myeloma: 0.4
      endocarditis: 0.1
      acute_myocardial_infarction: 0.05
      hemorrhage: 0.07
      systemic_embolism: 0.1
  arm_or_jaw_pain:
    name: "Arm, neck or jaw pain"
    synonyms: [arm pain, left arm pain, jaw pain, neck pain, shoulder pain, left arm numbness,
      arm numbness, throat tightness, arm heaviness, toothache]
    section: symptoms
    silence: 0.1
    prior: 0.02
    details:
      trigger:
        values: {exertion: [exertional, on exertion, on walking, eased by rest], rest: [at rest]}
        usual: {exertion: 0.06}
    causes:
      acute_myocardial_infarction: 0.2
      unstable_angina: {p: 0.2, details: {trigger: {exertion: 0.45}}}
      stable_angina: {p: 0.18, details: {trigger: {exertion: 0.95}}}
      aortic_dissection: 0.12
      pericarditis: 0.08
      takotsubo_cardiomyopathy: 0.1
  heartburn:
    name: Heartburn
    synonyms: [acid regurgitation, indigestion, sour taste, belching]
    section: symptoms
    importance: minor
    prior: 0.02
    causes:
      reflux: 0.7
      connective_tissue_disease: 0.3
      inferior_infarction: 0.06

  # Breathing
  dyspnea:
    name: Dyspnea
    synonyms: [shortness of breath, short of breath, SOB, breathlessness, breathless,
      difficulty breathing, trouble breathing, air hunger, winded]
    section: symptoms
    silence: 0.6
    prior: 0.04
    details:
      effort:
        values:
          exertion: [exertional, on exertion, with exertion, on effort, with exercise, on walking,
            climbing stairs, with activity, NYHA II, NYHA II-III, NYHA I-II]
          slight_effort: [minimal effort, minimal exertion, mild exertion, NYHA III, NYHA III-IV]
          rest: [at rest, resting, NYHA IV, severe]
        usual: {exertion: 0.52, slight_effort: 0.17}
      onset:
        values:
          sudden: [abrupt, acute, sudden-onset, acute-onset]
          gradual: [progressive, worsening, increasing, insidious, chronic]
          episodic: [intermittent, episodes, recurrent, attacks]
        usual: {sudden: 0.2, gradual: 0.7}
    causes:
      high_left_atrial_pressure:
        p: 0.8
        details:
          effort: {exertion: 0.66, slight_effort: 0.2}
          onset: {sudden: 0.13, gradual: 0.83}
      pulmonary_congestion:
        p: 0.7
        details: {effort: {exertion: 0.5, slight_effort: 0.3}, onset: {sudden: 0.2, gradual: 0.77}}
      pulmonary_edema:
        p: 0.9
        details: {effort: {rest: 0.78, slight_effort: 0.13}, onset: {sudden: 0.6, gradual: 0.38}}
      chronic_heart_failure:
        p: 0.4
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      low_cardiac_output: 0.25
      right_heart_failure:
        p: 0.3
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      hypoxemia: {p: 0.38, details: {effort: {exertion: 0.35, slight_effort: 0.22}}}
      pulmonary_embolism:
        p: 0.74
        details: {effort: {exertion: 0.32, slight_effort: 0.2}, onset: {sudden: 0.7, gradual: 0.28}}
      pneumothorax:
        p: 0.8
        details: {effort: {exertion: 0.22, slight_effort: 0.2, rest: 0.58}, onset: {sudden: 0.88}}
      pneumonia: {p: 0.5, details: {onset: {sudden: 0.14, gradual: 0.84}}}
      ards:
        p: 0.9
        details: {effort: {exertion: 0.22, slight_effort: 0.2, rest: 0.58}, onset: {sudden: 0.55}}
      asthma_attack:
        p: 0.93
        details:
          effort: {exertion: 0.22, slight_effort: 0.2, rest: 0.58}
          onset: {sudden: 0.45, gradual: 0.35}
      asthma: {p: 0.4, details: {onset: {episodic: 0.72}}}
      copd_exacerbation: {p: 0.92, details: {effort: {exertion: 0.3, slight_effort: 0.3}, onset: {sudden: 0.12, gradual: 0.82}}}
      copd:
        p: 0.62
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      interstitial_lung_disease:
        p: 0.88
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      pulmonary_hypertension:
        p: 0.9
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      cor_pulmonale:
        p: 0.7
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      pleural_effusion: 0.35
      bronchiectasis: 0.4
      lung_cancer: 0.3
      obesity_hypoventilation: 0.6
      cardiac_tamponade: {p: 0.82, details: {effort: {exertion: 0.35, slight_effort: 0.25}}}
      pericardial_effusion:
        p: 0.55
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      constrictive_pericarditis:
        p: 0.68
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      pericarditis: 0.22
      myocarditis: 0.2
      takotsubo_cardiomyopathy:
        p: 0.16
        details: {effort: {exertion: 0.22, slight_effort: 0.2, rest: 0.58}, onset: {sudden: 0.75}}
      acute_myocardial_infarction:
        p: 0.14
        details: {effort: {exertion: 0.22, slight_effort: 0.2, rest: 0.58}, onset: {sudden: 0.72}}
      unstable_angina: 0.12
      stable_angina:
        p: 0.18
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      aortic_dissection:
        p: 0.08
        details: {effort: {exertion: 0.22, slight_effort: 0.2, rest: 0.58}, onset: {sudden: 0.85}}
      severe_aortic_stenosis:
        p: 0.5
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      severe_aortic_regurgitation:
        p: 0.45
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      severe_mitral_regurgitation:
        p: 0.45
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      mitral_stenosis:
        p: 0.5
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      hypertrophic_cardiomyopathy:
        p: 0.5
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      hypertensive_heart_disease:
        p: 0.35
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      atrial_septal_defect:
        p: 0.55
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      ventricular_septal_defect:
        p: 0.1
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      pulmonic_stenosis:
        p: 0.4
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      mitral_prolapse: 0.12
      ventricular_septal_rupture:
        p: 0.6
        details: {effort: {exertion: 0.22, slight_effort: 0.2, rest: 0.58}, onset: {sudden: 0.75}}
      endocarditis: 0.2
      rapid_atrial_fibrillation: 0.42
      atrial_flutter: 0.4
      supraventricular_tachycardia: 0.3
      ventricular_tachycardia: 0.35
      heart_block: 0.35
      anemia:
        p: 0.58
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      hyperthyroidism:
        p: 0.3
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      overt_hypothyroidism:
        p: 0.2
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      metabolic_acidosis_state: 0.2
      uremia: 0.2
      ascites_state: 0.15
      obesity:
        p: 0.05
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      panic_attack:
        p: 0.75
        details:
          effort: {exertion: 0.22, slight_effort: 0.2, rest: 0.58}
          onset: {sudden: 0.5, episodic: 0.45}
      anaphylaxis:
        p: 0.7
        details: {effort: {exertion: 0.22, slight_effort: 0.2, rest: 0.58}, onset: {sudden: 0.95}}
      severe_myocarditis: 0.5
      large_ventricular_septal_defect:
        p: 0.7
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      severe_tricuspid_regurgitation:
        p: 0.4
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
      hfpef:
        p: 0.6
        details: {effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}, onset: {sudden: 0.05}}
  orthopnea:
    name: Orthopnea
    synonyms: [cannot lie flat, unable to lie flat, sleeps sitting up, sleeps in a chair,
      sleeps propped up, dyspnea lying flat, dyspnea when supine, needs extra pillows,
      two-pillow orthopnea, three-pillow orthopnea, bendopnea]
    section: symptoms
    silence: 0.35
    masks: [dyspnea, nocturnal_dyspnea]
    prior: 0.04
    causes:
      high_left_atrial_pressure: 0.24
      pulmonary_congestion: 0.4
      pericardial_effusion: 0.2
      cardiac_tamponade: 0.2
      constrictive_pericarditis: 0.15
      copd_exacerbation: 0.35
      copd: 0.18
      asthma_attack: 0.3
      pleural_effusion: 0.1
      ascites_state: 0.1
      obesity_hypoventilation: 0.3
      pulmonary_hypertension: 0.08
      obesity: 0.05
      hypoxemia: 0.08
      asthma: 0.08
  nocturnal_dyspnea:
    name: Paroxysmal nocturnal dyspnea
    synonyms: [PND, nocturnal dyspnea, wakes breathless, waking up breathless,
      wakes at night short of breath, night-time dyspnea, wakes gasping]
    section: symptoms
    silence: 0.3
    masks: [dyspnea]
    prior: 0.02
    causes:
      high_left_atrial_pressure: {p: 0.1, onset: "3 days"}
      pulmonary_congestion: {p: 0.12, onset: "3 days"}
      asthma: 0.25
      copd: 0.14
      sleep_apnea: 0.12
      copd_exacerbation: 0.15
      reflux: 0.05
      anxiety_disorder: 0.04
      chronic_heart_failure: {p: 0.38, when: [high_left_atrial_pressure], onset: "3 days"}
  platypnea:
    name: Breathless or hypoxic when upright
    synonyms: [platypnea, orthodeoxia, platypnea-orthodeoxia, dyspnea worse when upright,
      desaturation when upright]
    section: symptoms
    silence: 0.3
    prior: 0.0002
    causes: {cirrhosis: 0.02, right_to_left_atrial_shunt: 0.55}
  variable_breathing:
    name: Breathing that varies with triggers
    synonyms: [symptoms worse at night, symptoms at night, nocturnal symptoms,
      symptoms worse in spring, symptoms worse in winter, worse in cold air, worse around cats,
      worse around pets, worse with dust, symptoms improve on holiday, better away from work,
      symptoms after exercise, symptom-free between episodes, relieved by inhaler,
      eased by albuterol, improves with albuterol, better on weekends]
    section: symptoms
    silence: 0.1
    prior: 0.003
    causes: {asthma: 0.7, copd: 0.12}
  exercise_intolerance:
    name: Reduced exercise tolerance
    synonyms: [exercise intolerance, decreased exercise tolerance, reduced exercise capacity,
      effort intolerance, poor exercise tolerance, functional decline]
    section: symptoms
    importance: minor
    silence: 0.05
    prior: 0.06
    causes:
      chronic_heart_failure: 0.6
      low_cardiac_output: 0.5
      pulmonary_hypertension: 0.6
      copd: 0.4
      interstitial_lung_disease: 0.5
      anemia: 0.55
      severe_aortic_stenosis: 0.5
      hypertrophic_cardiomyopathy: 0.4
      atrial_septal_defect: 0.5
      heart_block: 0.55
      fibrillating_now: 0.25
      constrictive_pericarditis: 0.5
      overt_hypothyroidism: 0.3
      stable_angina: 0.3
      large_ventricular_septal_defect: 0.7
  cough:
    name: Cough
    synonyms: [coughing]
    section: symptoms
    silence: 0.4
    prior: 0.05
    details:
      sputum:
        values:
          dry: [nonproductive, non-productive, unproductive, hacking]
          productive: [wet, with sputum, with phlegm, loose]
        usual: {dry: 0.6}
      pattern:
        values:
          nocturnal: [at night, worse at night, night-time]
          morning: [daily, chronic, smoker's]
          any_time: [persistent]
        usual: {nocturnal: 0.2, morning: 0.25}
    causes:
      pneumonia: {p: 0.82, details: {sputum: {productive: 0.7}, pattern: {any_time: 0.88}}}
      copd_exacerbation: {p: 0.85, details: {sputum: {productive: 0.85}}}
      copd: {p: 0.55, details: {sputum: {productive: 0.75}, pattern: {morning: 0.7}}}
      asthma: {p: 0.42, details: {sputum: {dry: 0.8}, pattern: {nocturnal: 0.7}}}
      asthma_attack: {p: 0.6, details: {sputum: {dry: 0.72}, pattern: {nocturnal: 0.5}}}
      interstitial_lung_disease: {p: 0.75, details: {sputum: {dry: 0.9}, pattern: {morning: 0.5}}}
      pulmonary_congestion: {p: 0.3, details: {sputum: {dry: 0.65}, pattern: {nocturnal: 0.6}}}
      pulmonary_embolism: {p: 0.14, details: {sputum: {dry: 0.8}}}
      viral_illness: 0.35
      tuberculosis: {p: 0.8, details: {sputum: {productive: 0.7}}}
      lung_cancer: 0.55
      bronchiectasis: {p: 0.92, details: {sputum: {productive: 0.95}, pattern: {morning: 0.7}}}
      ards: 0.35
      pleural_effusion: {p: 0.15, details: {sputum: {dry: 0.85}}}
      pericardial_effusion: {p: 0.15, details: {sputum: {dry: 0.85}}}
      pneumothorax: {p: 0.15, details: {sputum: {dry: 0.9}}}
      mitral_stenosis: 0.15
      right_sided_endocarditis: 0.5
      ace_inhibitor: {p: 0.05, details: {sputum: {dry: 0.95}}}
      sarcoidosis: {p: 0.3, details: {sputum: {dry: 0.9}}}
      pulmonary_hypertension: {p: 0.1, details: {sputum: {dry: 0.85}}}
      pericarditis: {p: 0.1, details: {sputum: {dry: 0.9}}}
      smoker: 0.08
      pulmonary_infarction: {p: 0.3, details: {sputum: {dry: 0.7}}}
  sputum:
    name: Sputum
    synonyms: [phlegm, expectoration, sputum production]
    section: symptoms
    silence: 0.15
    masks: [cough]
    prior: 0.012
    details:
      kind:
        values:
          mucoid: [white, clear, scant, gray]
          purulent: [yellow, green, yellow-green, rusty, rust-colored, foul-smelling, brown, thick,
            currant jelly]
          frothy: [pink frothy, pink, foamy]
        usual: {mucoid: 0.6, purulent: 0.38}
    causes:
      pneumonia: {p: 0.55, details: {kind: {purulent: 0.87}}}
      copd_exacerbation: {p: 0.75, details: {kind: {purulent: 0.62}}}
      copd: {p: 0.42, details: {kind: {mucoid: 0.82}}}
      bronchiectasis: {p: 0.9, details: {kind: {purulent: 0.85}}}
      pulmonary_edema: {p: 0.25, details: {kind: {frothy: 0.85}}}
      pulmonary_congestion: {p: 0.05, details: {kind: {frothy: 0.45, mucoid: 0.5}}}
      tuberculosis: 0.5
      viral_illness: 0.1
      asthma_attack: {p: 0.15, details: {kind: {mucoid: 0.8}}}
  hemoptysis:
    name: Hemoptysis
    synonyms: [coughing blood, coughing up blood, blood-streaked sputum, bloody sputum,
      blood-tinged sputum]
    section: symptoms
    importance: grave
    silence: 0.7
    masks: [cough, sputum]
    prior: 0.004
    causes:
      pulmonary_embolism: 0.02
      pneumonia: 0.06
      tuberculosis: 0.3
      lung_cancer: 0.25
      bronchiectasis: 0.25
      mitral_stenosis: 0.13
      pulmonary_edema: 0.04
      acute_mitral_regurgitation: 0.13
      eisenmenger_syndrome: 0.2
      pulmonary_hypertension: 0.04
      right_sided_endocarditis: 0.15
      glomerulonephritis: 0.06
      copd_exacerbation: 0.03
      pulmonary_infarction: 0.26
  snoring:
    name: Snoring or daytime sleepiness
    synonyms: [snoring, loud snoring, daytime sleepiness, daytime somnolence, witnessed apneas,
      falls asleep while driving, excessive sleepiness]
    section: symptoms
    importance: minor
    silence: 0.15
    prior: 0.04
    causes: {sleep_apnea: 0.9, obesity_hypoventilation: 0.9}

  # Rhythm and perfusion
  palpitations:
    name: Palpitations
    synonyms: [racing heartbeat, racing heart, heart racing, pounding heart, fluttering,
      skipped beats, irregular heartbeat, rapid heartbeat, fast heartbeat, awareness of heartbeat,
      forceful heartbeat, pounding in head]
    section: symptoms
    silence: 0.45
    prior: 0.02
    causes:
      rapid_atrial_fibrillation: 0.65
      atrial_fibrillation: 0.22
      atrial_flutter: 0.6
      supraventricular_tachycardia: 0.94
      ventricular_tachycardia: 0.6
      ectopy: 0.15
      hyperthyroidism: 0.62
      mitral_prolapse: 0.42
      hypertrophic_cardiomyopathy: 0.22
      severe_aortic_regurgitation: 0.3
      severe_mitral_regurgitation: 0.15
      mitral_stenosis: 0.18
      atrial_septal_defect: 0.28
      ventricular_septal_defect: 0.15
      anemia: 0.22
      panic_attack: 0.75
      pheochromocytoma: 0.7
      myocarditis: 0.25
      sinus_tachycardia: 0.07
      digoxin_toxicity: 0.15
      arrhythmogenic_cardiomyopathy: 0.5
      preexcitation: 0.4
      sick_sinus_syndrome: 0.25
      pulmonary_hypertension: 0.12
      high_output_failure: 0.2
      tricuspid_regurgitation: 0.1
      takotsubo_cardiomyopathy: 0.08
  syncope:
    name: Syncope
    synonyms: [fainting, fainted, faint, blackout, passed out, loss of consciousness, LOC,
      collapse, collapsed, syncopal episode, syncopal spells, transient loss of consciousness,
      Stokes-Adams attack]
    section: symptoms
    importance: grave
    silence: 0.8
    masks: [dizziness]
    prior: 0.008
    details:
      setting:
        values:
          exertion: [exertional, on exertion, while running, during exercise, during sport,
            with exercise, while playing, climbing stairs]
          standing: [on standing, postural, orthostatic, with prodrome, prolonged standing]
          no_warning: [no warning, without warning, sudden, at rest, while sitting, no prodrome]
        usual: {exertion: 0.08, standing: 0.55}
    causes:
      severe_aortic_stenosis: {p: 0.18, details: {setting: {exertion: 0.8}}}
      hypertrophic_cardiomyopathy: {p: 0.26, details: {setting: {exertion: 0.72}}}
      pulmonary_hypertension: {p: 0.15, details: {setting: {exertion: 0.82}}}
      heart_block: {p: 0.33, details: {setting: {no_warning: 0.78}}}
      ventricular_tachycardia: {p: 0.42, details: {setting: {no_warning: 0.68, exertion: 0.25}}}
      sick_sinus_syndrome: {p: 0.35, details: {setting: {no_warning: 0.75}}}
      massive_pulmonary_embolism: {p: 0.3, details: {setting: {no_warning: 0.5, exertion: 0.3}}}
      aortic_dissection: {p: 0.13, details: {setting: {no_warning: 0.8}}}
      hemopericardium: {p: 0.35, details: {setting: {no_warning: 0.85}}}
      cardiac_tamponade: 0.08
      hypovolemia: {p: 0.22, details: {setting: {standing: 0.9}}}
      vasovagal_syncope: {p: 0.95, details: {setting: {standing: 0.88}}}
      cardiac_amyloidosis: 0.2
      right_ventricular_infarction: 0.15
      acute_myocardial_infarction: 0.025
      low_blood_pressure: 0.03
      long_qt_state: 0.03
      atrial_myxoma: 0.15
      mitral_stenosis: 0.03
      supraventricular_tachycardia: 0.06
      rapid_atrial_fibrillation: 0.03
      takotsubo_cardiomyopathy: 0.06
      anemia: 0.05
      digoxin_toxicity: 0.06
      pulmonic_stenosis: {p: 0.08, details: {setting: {exertion: 0.8}}}
      severe_myocarditis: 0.1
  dizziness:
    name: Dizziness
    synonyms: [lightheadedness, light-headed, dizzy, presyncope, near-syncope, near syncope,
      giddiness, faintness, vertigo, dizzy spells, nearly fainted]
    section: symptoms
    silence: 0.25
    prior: 0.04
    details:
      setting:
        values:
          standing: [on standing, postural, orthostatic]
          exertion: [exertional, on exertion]
          unprovoked: [sudden, at rest]
        usual: {standing: 0.4, exertion: 0.15}
    causes:
      hypovolemia: {p: 0.6, details: {setting: {standing: 0.9}}}
      low_blood_volume: {p: 0.2, details: {setting: {standing: 0.9}}}
      low_blood_pressure: 0.3
      heart_block: {p: 0.6, details: {setting: {unprovoked: 0.6, exertion: 0.25}}}
      bradycardia_state: 0.15
      sick_sinus_syndrome: 0.5
      ventricular_tachycardia: 0.5
      supraventricular_tachycardia: 0.4
      rapid_atrial_fibrillation: 0.28
      anemia: 0.4
      severe_aortic_stenosis: {p: 0.28, details: {setting: {exertion: 0.78}}}
      hypertrophic_cardiomyopathy: {p: 0.28, details: {setting: {exertion: 0.72}}}
      pulmonary_hypertension: {p: 0.2, details: {setting: {exertion: 0.8}}}
      digoxin_toxicity: 0.3
      diuretic_electrolyte_loss: 0.25
      low_cardiac_output: 0.12
      massive_pulmonary_embolism: 0.2
      mitral_prolapse: 0.12
      panic_attack: 0.45
      vasovagal_syncope: 0.6
      cardiac_amyloidosis: {p: 0.2, details: {setting: {standing: 0.8}}}
      hypertensive_emergency: 0.2
      cardiac_tamponade: 0.15
      right_ventricular_infarction: 0.25
  cardiac_arrest:
    name: Cardiac arrest
    synonyms: [resuscitated cardiac arrest, out-of-hospital cardiac arrest, OHCA, CPR, pulseless,
      ROSC, no pulse, asystole]
    section: symptoms
    importance: grave
    silence: 0.95
    masks: [syncope, dizziness, confusion, palpitations, dyspnea]
    prior: 0.0006
    causes:
      ventricular_tachycardia: 0.2
      acute_myocardial_infarction: 0.02
      free_wall_rupture: 0.55
      massive_pulmonary_embolism: 0.04
      tension_pneumothorax: 0.08
      hemopericardium: 0.15
      hypertrophic_cardiomyopathy: 0.025
      heart_block: 0.03
      myocarditis: 0.02
      aortic_dissection: 0.02
      high_potassium: 0.01
      tissue_hypoperfusion: 0.02
      long_qt_state: 0.006
  pulseless_electrical_activity:
    name: Pulseless electrical activity
    synonyms: [PEA, PEA arrest, electromechanical dissociation]
    section: symptoms
    importance: grave
    silence: 0.3
    masks: [syncope, dizziness, confusion, palpitations, dyspnea]
    replaces: [cardiac_arrest]
    prior: 0.0001
    causes:
      free_wall_rupture: 0.5
      hemopericardium: 0.15
      cardiac_tamponade: 0.02
      massive_pulmonary_embolism: 0.035
      tension_pneumothorax: 0.08
      hypovolemic_shock: 0.02
      cardiogenic_shock: 0.015
  sweating:
    name: Sweating
    synonyms: [diaphoresis, diaphoretic, sweaty, profuse sweating, cold sweat, sweats,
      perspiration, excessive sweating, hyperhidrosis]
    section: symptoms
    silence: 0.25
    prior: 0.02
    causes:
      acute_myocardial_infarction: 0.35
      unstable_angina: 0.2
      sympathetic_activation: 0.12
      tissue_hypoperfusion: 0.3
      hyperthyroidism: 0.45
      thyroid_storm: 0.6
      aortic_dissection: 0.3
      takotsubo_cardiomyopathy: 0.25
      pheochromocytoma: 0.65
      panic_attack: 0.45
      pulmonary_edema: 0.25
      raised_temperature: 0.1
      vasovagal_syncope: 0.45
  claudication:
    name: Claudication
    synonyms: [intermittent claudication, calf pain on walking, leg cramps on walking,
      leg fatigue on walking]
    section: symptoms
    silence: 0.2
    prior: 0.004
    causes: {peripheral_arterial_disease: 0.55, aortic_coarctation: 0.35}
  calf_pain:
    name: Calf pain or tenderness
    synonyms: [calf pain, calf tenderness, leg pain, tender calf, Homans sign, thigh pain,
      palpable cord, leg tenderness]
    section: symptoms
    silence: 0.4
    prior: 0.025
    causes:
      deep_vein_thrombosis: 0.5
      aortic_dissection: 0.06
      systemic_embolism: 0.12

  # General
  fatigue:
    name: Fatigue
    synonyms: [tiredness, tired, weakness, weak, generalized weakness, malaise, lassitude,
      exhaustion, easy fatigability, asthenia, low energy, unwell, easily tired]
    section: symptoms
    importance: minor
    silence: 0.2
    prior: 0.13
    causes:
      low_cardiac_output: 0.55
      chronic_heart_failure: 0.4
      right_heart_failure: 0.35
      anemia: 0.8
      overt_hypothyroidism: 0.82
      hyperthyroidism: 0.45
      endocarditis: 0.7
      myocarditis: 0.5
      digoxin_toxicity: 0.7
      diuretic_electrolyte_loss: 0.6
      hypovolemia: 0.55
      uremia: 0.7
      acute_kidney_injury: 0.3
      cirrhosis: 0.5
      nephrotic_syndrome: 0.45
      pulmonary_hypertension: 0.5
      heart_block: 0.55
      bradycardia_state: 0.15
      fibrillating_now: 0.2
      inflammation: 0.2
      cancer: 0.3
      interstitial_lung_disease: 0.35
      constrictive_pericarditis: 0.45
      tricuspid_regurgitation: 0.35
      atrial_septal_defect: 0.35
      mitral_stenosis: 0.3
      severe_mitral_regurgitation: 0.3
      pericardial_effusion: 0.25
      high_potassium: 0.25
      low_potassium: 0.15
      viral_illness: 0.2
      adrenal_crisis: 0.8
      mitral_prolapse: 0.12
  muscle_weakness:
    name: Muscle weakness
    synonyms: [proximal muscle weakness, limb weakness, proximal myopathy, leg weakness,
      difficulty rising from a chair, periodic paralysis]
    section: symptoms
    silence: 0.1
    prior: 0.015
    causes:
      overt_hypothyroidism: 0.25
      hyperthyroidism: 0.25
      low_potassium: 0.2
      diuretic_electrolyte_loss: 0.2
      high_potassium: 0.2
      rhabdomyolysis: 0.6
      thiamine_deficiency: 0.45
      aortic_dissection: 0.05
      connective_tissue_disease: 0.1
  muscle_aches:
    name: Muscle aches or cramps
    synonyms: [myalgia, muscle pain, body aches, limb aches, muscle cramps, cramps, leg cramps,
      muscle stiffness]
    section: symptoms
    importance: minor
    silence: 0.1
    prior: 0.03
    causes:
      viral_illness: 0.3
      myocarditis: 0.25
      endocarditis: 0.2
      raised_temperature: 0.12
      overt_hypothyroidism: 0.3
      diuretic_electrolyte_loss: 0.35
      rhabdomyolysis: 0.75
      uremia: 0.15
      pericarditis: 0.12
  joint_pain:
    name: Joint pain
    synonyms: [arthralgia, arthritis, polyarthritis, migratory arthritis, joint swelling,
      joint stiffness, polyarthralgia]
    section: symptoms
    importance: minor
    silence: 0.1
    prior: 0.04
    causes:
      connective_tissue_disease: 0.55
      inflammatory_arthritis: 0.85
      endocarditis: 0.18
      acute_rheumatic_fever: 0.75
      hemochromatosis: 0.45
      lyme_carditis: 0.3
      sarcoidosis: 0.2
  fever:
    name: Fever
    synonyms: [febrile, pyrexia, fevers, feverish, low-grade fever, high fever, subjective fever,
      intermittent fever, pyrexial]
    section: symptoms
    note: "A fever that the patient reports; it shares one mechanism with the measured temperature"
    silence: 0.45
    prior: 0.008
    causes:
      raised_temperature: 0.8
      endocarditis: 0.3
      tuberculosis: 0.3
      pneumonia: 0.15
      viral_illness: 0.1
  chills:
    name: Chills
    synonyms: [rigors, shaking chills, shivering]
    section: symptoms
    silence: 0.2
    masks: [fever]
    prior: 0.006
    causes:
      raised_temperature: 0.25
      sepsis: 0.25
      endocarditis: 0.3
      pneumonia: 0.18
  night_sweats:
    name: Night sweats
    synonyms: [drenching sweats]
    section: symptoms
    silence: 0.2
    prior: 0.006
    causes:
      endocarditis: 0.35
      tuberculosis: 0.55
      cancer: 0.07
      atrial_myxoma: 0.12
  weight_loss:
    name: Weight loss
    synonyms: [lost weight, losing weight, unintentional weight loss]
    section: symptoms
    silence: 0.3
    prior: 0.025
    causes:
      hyperthyroidism: 0.75
      cancer: 0.28
      lung_cancer: 0.35
      tuberculosis: 0.65
      endocarditis: 0.3
      copd: 0.07
      interstitial_lung_disease: 0.15
      systemic_amyloidosis: 0.35
      overdiuresis: 0.4
      diabetic_ketoacidosis: 0.4
      uremia: 0.15
      cirrhosis: 0.12
      adrenal_crisis: 0.4
      carcinoid_syndrome: 0.3
      atrial_myxoma: 0.2
      pheochromocytoma: 0.25
      constrictive_pericarditis: 0.1
      restrictive_cardiomyopathy: 0.06
      digoxin_toxicity: 0.1
  weight_gain:
    name: Weight gain
    synonyms: [gained weight, gaining weight, rapid weight gain]
    section: symptoms
    silence: 0.2
    prior: 0.035
    causes:
      high_blood_volume: {p: 0.35, onset: "3 days"}
      right_heart_failure: {p: 0.3, onset: "3 days"}
      nephrotic_syndrome: 0.65
      overt_hypothyroidism: 0.55
      ascites_state: 0.45
      obesity: 0.08
  poor_intake:
    name: Poor appetite or intake
    synonyms: [anorexia, poor appetite, loss of appetite, reduced appetite, decreased appetite,
      poor oral intake, not eating, not drinking, reduced oral intake, early satiety,
      poor fluid intake]
    section: symptoms
    importance: minor
    silence: 0.1
    prior: 0.05
    causes:
      digoxin_toxicity: 0.6
      uremia: 0.65
      liver_congestion: 0.25
      cirrhosis: 0.35
      cancer: 0.25
      endocarditis: 0.35
      inflammation: 0.15
      gastroenteritis: 0.6
      ascites_state: 0.25
      tuberculosis: 0.4
      low_sodium: 0.15
  increased_appetite:
    name: Increased appetite
    synonyms: [polyphagia, hyperphagia, good appetite despite weight loss, ravenous appetite]
    section: symptoms
    silence: 0.15
    prior: 0.001
    causes: {hyperthyroidism: 0.42}
  heat_intolerance:
    name: Heat intolerance
    synonyms: [intolerance of heat, feels hot, always hot]
    section: symptoms
    silence: 0.3
    prior: 0.002
    causes: {hyperthyroidism: 0.62, pheochromocytoma: 0.2}
  cold_intolerance:
    name: Cold intolerance
    synonyms: [intolerance of cold, feels cold, always cold, sensitivity to cold]
    section: symptoms
    silence: 0.3
    prior: 0.004
    causes: {overt_hypothyroidism: 0.62, anemia: 0.08}
  nervousness:
    name: Anxiety or restlessness
    synonyms: [anxiety, anxious, nervousness, nervous, irritability, irritable, restless,
      restlessness, insomnia, emotional lability, sense of doom, poor sleep, hyperactivity]
    section: symptoms
    importance: minor
    silence: 0.1
    prior: 0.04
    causes:
      hyperthyroidism: 0.62
      panic_attack: 0.9
      anxiety_disorder: 0.4
      pheochromocytoma: 0.4
      sympathetic_activation: 0.1
      mitral_prolapse: 0.12
  slowing:
    name: Mental or physical slowing
    synonyms: [slowed speech, slow speech, slowed speech and movement, psychomotor slowing,
      sluggishness, forgetfulness, poor memory, memory loss, poor concentration, depressed mood,
      low mood, apathy, slow mentation]
    section: symptoms
    importance: minor
    silence: 0.1
    prior: 0.02
    causes:
      overt_hypothyroidism: 0.5
      b12_deficiency: 0.25
      dementia: 0.7
      uremia: 0.2
      anemia: 0.1
      anxiety_disorder: 0.15
  menstrual_change:
    name: Irregular or absent periods
    synonyms: [oligomenorrhea, amenorrhea, irregular periods, irregular menses, missed period,
      infertility, low libido, erectile dysfunction]
    section: symptoms
    importance: minor
    silence: 0.05
    prior: 0.01
    causes:
      hyperthyroidism: 0.2
      overt_hypothyroidism: 0.2
      pregnancy: 0.5
      hemochromatosis: 0.4
      cirrhosis: 0.15
  thirst:
    name: Thirst
    synonyms: [polydipsia, thirsty, excessive thirst]
    section: symptoms
    silence: 0.1
    prior: 0.012
    causes:
      hypovolemia: 0.5
      low_blood_volume: 0.2
      diabetic_ketoacidosis: 0.85
      diabetes: 0.04
  polyuria:
    name: Polyuria or nocturia
    synonyms: [polyuria, nocturia, frequent urination]
    section: symptoms
    importance: minor
    silence: 0.05
    prior: 0.04
    causes:
      diabetic_ketoacidosis: 0.8
      diabetes: 0.08
      right_heart_failure: 0.25
      chronic_kidney_disease: 0.15
      overdiuresis: 0.4
      supraventricular_tachycardia: 0.1
  oliguria:
    name: Low urine output
    synonyms: [oliguria, anuria, oliguric, anuric, decreased urine output, reduced urine output,
      passing little urine, no urine output, decreased urination]
    section: symptoms
    importance: grave
    silence: 0.35
    prior: 0.003
    causes:
      acute_kidney_injury: 0.58
      tissue_hypoperfusion: 0.42
      hypovolemia: 0.3
      end_stage_renal_disease: 0.3
      glomerulonephritis: 0.35
      prerenal_azotemia: 0.05
      nephrotic_syndrome: 0.1
  frothy_urine:
    name: Frothy urine
    synonyms: [foamy urine, bubbly urine]
    section: symptoms
    silence: 0.3
    prior: 0.001
    causes:
      nephrotic_syndrome: 0.5
      glomerulonephritis: 0.15
      chronic_kidney_disease: 0.02
  dark_urine:
    name: Dark urine
    synonyms: [cola-colored urine, tea-colored urine, brown urine, concentrated urine]
    section: symptoms
    silence: 0.15
    prior: 0.005
    causes:
      glomerulonephritis: 0.55
      rhabdomyolysis: 0.6
      cirrhosis: 0.2
      hypovolemia: 0.15
      hemolytic_disease: 0.25
      acute_kidney_injury: 0.1
  dysuria:
    name: Dysuria
    synonyms: [burning urination, painful urination, urinary frequency, urinary urgency,
      urinary symptoms, cloudy urine]
    section: symptoms
    silence: 0.3
    prior: 0.006
    causes: {urinary_infection: 0.65}
  itching:
    name: Itching
    synonyms: [pruritus, itch, excoriations, scratch marks]
    section: symptoms
    importance: minor
    silence: 0.1
    prior: 0.01
    causes:
      uremia: 0.35
      cirrhosis: 0.2
      anaphylaxis: 0.6
  pica:
    name: Pica
    synonyms: [craving ice, eats ice, pagophagia, restless legs]
    section: symptoms
    silence: 0.15
    prior: 0.0005
    causes: {iron_deficiency: 0.1, anemia: 0.06}
  flushing:
    name: Flushing
    synonyms: [facial flushing, flushed, hot flushes, flushed skin]
    section: symptoms
    silence: 0.3
    prior: 0.004
    causes:
      carcinoid_syndrome: 0.85
      anaphylaxis: 0.5
      pheochromocytoma: 0.15
      hyperthyroidism: 0.1
      sepsis: 0.05
  raynaud_phenomenon:
    name: Raynaud phenomenon
    synonyms: [Raynaud, Raynaud's, Raynaud's phenomenon, fingers turn white in the cold]
    section: symptoms
    silence: 0.3
    prior: 0.003
    causes: {connective_tissue_disease: 0.55, pulmonary_arterial_hypertension: 0.06}

  # Treatment that failed
  antibiotic_failure:
    name: No response to antibiotics
    synonyms: [not responding to antibiotics, no improvement with antibiotics,
      no improvement on antibiotics, failed antibiotics, unresponsive to antibiotics,
      persistent despite antibiotics, fever despite antibiotics, treated as pneumonia,
      antibiotics did not help, relapse after antibiotics]
    section: symptoms
    silence: 0.1
    prior: 0.006
    causes:
      endocarditis: 0.3
      tuberculosis: 0.4
      pulmonary_infarction: 0.25
      interstitial_lung_disease: 0.2
      lung_cancer: 0.2
      ards: 0.3
      pneumonia: 0.08
      acute_mitral_regurgitation: 0.12
      pulmonary_congestion: 0.02
      pericardial_effusion: 0.08
      myocarditis: 0.06
      other_infection: 0.1
  diuretic_failure:
    name: No response to diuretics
    synonyms: [not responding to diuretics, no improvement with diuretics, refractory to diuretics,
      diuretic-resistant, unresponsive to diuretics, diuretic resistance, worse with diuretics,
      refractory edema, persistent despite diuretics]
    section: symptoms
    silence: 0.1
    prior: 0.003
    causes:
      constrictive_pericarditis: 0.4
      restrictive_cardiomyopathy: 0.22
      severe_tricuspid_regurgitation: 0.25
      high_output_failure: 0.25
      pericardial_effusion: 0.1
      nephrotic_syndrome: 0.25
      cirrhosis: 0.12
      ards: 0.2
      interstitial_lung_disease: 0.06
      cor_pulmonale: 0.1
      right_heart_failure: 0.06
      acute_kidney_injury: 0.2
      outflow_obstruction: 0.08
  inhaler_failure:
    name: No response to inhalers
    synonyms: [not responding to inhalers, no improvement with inhalers,
      no response to bronchodilators, no improvement with bronchodilators, treated as asthma,
      inhalers did not help, no relief with albuterol]
    section: symptoms
    silence: 0.1
    prior: 0.003
    causes:
      pulmonary_hypertension: 0.15
      mitral_stenosis: 0.12
      interstitial_lung_disease: 0.1
      pulmonary_embolism: 0.05
      pulmonary_congestion: 0.03
      hypertrophic_cardiomyopathy: 0.05
      atrial_septal_defect: 0.08
      asthma_attack: 0.25
      copd_exacerbation: 0.12

  # Gut
  nausea:
    name: Nausea
    synonyms: [nauseated, nauseous, queasy]
    section: symptoms
    importance: minor
    silence: 0.2
    prior: 0.04
    causes:
      digoxin_toxicity: 0.68
      acute_myocardial_infarction: 0.16
      inferior_infarction: 0.25
      uremia: 0.65
      gastroenteritis: 0.8
      liver_congestion: 0.18
      low_sodium: 0.12
      diuretic_electrolyte_loss: 0.16
      pancreatitis: 0.8
      diabetic_ketoacidosis: 0.65
      thyroid_storm: 0.4
      sepsis: 0.2
      vasovagal_syncope: 0.4
      hypertensive_emergency: 0.2
      adrenal_crisis: 0.65
      takotsubo_cardiomyopathy: 0.12
      acute_kidney_injury: 0.2
      digoxin: 0.03
      chemotherapy: 0.3
      other_infection: 0.15
      severe_myocarditis: 0.25
  vomiting:
    name: Vomiting
    synonyms: [emesis, vomited, throwing up, retching]
    section: symptoms
    silence: 0.35
    masks: [nausea]
    prior: 0.018
    causes:
      gastroenteritis: 0.7
      digoxin_toxicity: 0.5
      uremia: 0.42
      pancreatitis: 0.7
      diabetic_ketoacidosis: 0.6
      acute_myocardial_infarction: 0.07
      inferior_infarction: 0.15
      thyroid_storm: 0.35
      diuretic_electrolyte_loss: 0.1
      sepsis: 0.15
      adrenal_crisis: 0.55
      hypertensive_emergency: 0.15
      other_infection: 0.12
      hemorrhage: 0.1
      aortic_dissection: 0.08
      tissue_hypoperfusion: 0.08
      severe_myocarditis: 0.2
      hyperthyroidism: 0.07
  diarrhea:
    name: Diarrhea
    synonyms: [loose stools, watery stools, watery diarrhea, frequent stools,
      frequent bowel movements, hyperdefecation, high stoma output, high ileostomy output, high-output ileostomy]
    section: symptoms
    silence: 0.35
    prior: 0.012
    causes:
      gastroenteritis: 0.75
      hyperthyroidism: 0.28
      thyroid_storm: 0.35
      digoxin_toxicity: 0.22
      carcinoid_syndrome: 0.75
      sepsis: 0.1
      viral_illness: 0.06
      systemic_amyloidosis: 0.15
      antibiotic: 0.08
      constrictive_pericarditis: 0.04
  constipation:
    name: Constipation
    synonyms: [constipated]
    section: symptoms
    importance: minor
    silence: 0.15
    prior: 0.025
    causes: {overt_hypothyroidism: 0.5, low_potassium: 0.08}
  abdominal_pain:
    name: Abdominal pain
    synonyms: [abdominal discomfort, stomach pain, belly pain, abdominal cramps,
      abdominal tenderness, tender abdomen, stomach ache, pelvic pain]
    section: symptoms
    silence: 0.35
    prior: 0.03
    details:
      site:
        values:
          right_upper: [right upper quadrant, RUQ, right upper, right hypochondrium]
          epigastric: [upper]
          other: [diffuse, generalized, lower, left upper quadrant, periumbilical,
            left lower quadrant, right lower quadrant]
        usual: {right_upper: 0.15, epigastric: 0.3}
      trigger:
        values:
          exertion: [exertional, on exertion, on walking, eased by rest]
          rest: [at rest, after meals]
        usual: {exertion: 0.02}
      onset: {values: {sudden: [abrupt, sudden onset], gradual: [insidious]}, usual: {sudden: 0.15}}
    causes:
      liver_congestion: {p: 0.3, details: {site: {right_upper: 0.78}}}
      pancreatitis: {p: 0.95, details: {site: {epigastric: 0.8}, onset: {sudden: 0.55}}}
      gastroenteritis: 0.5
      other_infection: 0.35
      hemorrhage: {p: 0.35, details: {onset: {sudden: 0.7}}}
      aortic_dissection: {p: 0.22, details: {site: {epigastric: 0.5}, onset: {sudden: 0.92}}}
      inferior_infarction: {p: 0.1, details: {site: {epigastric: 0.92}}}
      acute_myocardial_infarction: {p: 0.03, details: {site: {epigastric: 0.92}}}
      digoxin_toxicity: 0.25
      diabetic_ketoacidosis: 0.4
      ascites_state: 0.2
      thyroid_storm: 0.25
      urinary_infection: 0.2
      systemic_embolism: {p: 0.15, details: {onset: {sudden: 0.85}}}
      reflux: {p: 0.12, details: {site: {epigastric: 0.9}}}
      peptic_ulcer: {p: 0.3, details: {site: {epigastric: 0.9}}}
      adrenal_crisis: 0.45
      pneumonia: 0.05
      myocarditis: 0.08
      tissue_hypoperfusion: 0.08
      pulmonary_infarction: 0.1
      cardiac_tamponade: 0.1
      stable_angina: {p: 0.04, details: {site: {epigastric: 0.95}, trigger: {exertion: 0.95}}}
  abdominal_distension:
    name: Abdominal swelling
    synonyms: [abdominal distension, distended abdomen, increasing abdominal girth,
      increased abdominal girth, bloating, abdominal fullness, swollen abdomen,
      protuberant abdomen, abdominal bloating]
    section: symptoms
    silence: 0.25
    prior: 0.06
    causes:
      ascites_state: 0.85
      right_heart_failure: 0.12
      other_infection: 0.07
      gastroenteritis: 0.1
      hemorrhage: 0.1
      pancreatitis: 0.25
      obesity: 0.15
  gastrointestinal_bleeding:
    name: Blood in vomit or stool
    synonyms: [melena, hematemesis, black stools, tarry stools, black tarry stools, hematochezia,
      rectal bleeding, coffee-ground vomit, bloody stools, vomiting blood, occult blood positive,
      fecal occult blood, dark stools, bloody diarrhea]
    section: symptoms
    importance: grave
    silence: 0.6
    masks: [external_bleeding]
    prior: 0.002
    causes:
      hemorrhage: 0.58
      iron_deficiency: 0.06
      cirrhosis: 0.08
      severe_aortic_stenosis: 0.015
  external_bleeding:
    name: Other visible bleeding
    synonyms: [bleeding, vaginal bleeding, heavy bleeding, bleeding wound, large hematoma,
      profuse bleeding]
    section: symptoms
    silence: 0.5
    masks: [gastrointestinal_bleeding]
    prior: 0.002
    causes: {hemorrhage: 0.25}

  # Head and nerves
  headache:
    name: Headache
    synonyms: [headaches, migraine]
    section: symptoms
    importance: minor
    silence: 0.15
    prior: 0.04
    causes:
      hypertensive_emergency: 0.55
      pheochromocytoma: 0.7
      raised_temperature: 0.15
      anemia: 0.2
      hypercapnia: 0.2
      aortic_coarctation: 0.3
      endocarditis: 0.12
      digoxin_toxicity: 0.15
      low_sodium: 0.1
      stroke: 0.2
      viral_illness: 0.2
  blurred_vision:
    name: Blurred vision
    synonyms: [visual disturbance, visual changes, vision changes, blurry vision, visual symptoms]
    section: symptoms
    silence: 0.3
    prior: 0.006
    causes:
      digoxin_toxicity: 0.3
      hypertensive_emergency: 0.3
      stroke: 0.12
      hyperthyroidism: 0.06
  colored_vision:
    name: Yellow vision or halos
    synonyms: [xanthopsia, yellow vision, halos, yellow-green halos, yellow halos,
      halos around lights, yellow-green vision, color vision change, chromatopsia,
      yellow-tinted vision, green vision]
    section: symptoms
    silence: 0.4
    prior: 0.00005
    causes: {digoxin_toxicity: 0.25}
  confusion:
    name: Confusion or drowsiness
    synonyms: [confusion, confused, altered mental status, altered mental state, AMS, drowsy,
      drowsiness, lethargy, lethargic, disoriented, disorientation, delirium, somnolent, obtunded,
      stupor, encephalopathy, agitated, agitation, coma, comatose, unconscious, unresponsive,
      reduced consciousness, found unconscious, decreased level of consciousness, hallucinations]
    section: symptoms
    importance: grave
    silence: 0.6
    masks: [dizziness, fatigue, palpitations, thirst, nervousness, slowing]
    prior: {p: 0.015, by: age, at: {40: 0.006, 85: 0.04}}
    causes:
      tissue_hypoperfusion: 0.45
      sepsis: 0.36
      hypercapnia: 0.35
      hypoxemia: 0.03
      uremia: 0.45
      cirrhosis: 0.2
      low_sodium: 0.08
      diuretic_electrolyte_loss: 0.22
      digoxin_toxicity: 0.35
      myxedema_coma: 0.96
      thyroid_storm: 0.7
      hypertensive_emergency: 0.28
      stroke: 0.35
      diabetic_ketoacidosis: 0.4
      hypovolemia: 0.15
      heart_block: 0.1
      pneumonia: {p: 0.04, by: age, at: {50: 0.01, 85: 0.12}}
      endocarditis: 0.05
      thiamine_deficiency: 0.3
      brain_injury: 0.85
      overdose: 0.5
      dementia: 0.25
      adrenal_crisis: 0.4
      pulmonary_edema: 0.12
      branch_malperfusion: 0.15
  seizure:
    name: Seizure
    synonyms: [convulsion, convulsions, fit, seizures]
    section: symptoms
    importance: grave
    silence: 0.7
    prior: 0.003
    causes:
      hypertensive_emergency: 0.08
      diuretic_electrolyte_loss: 0.05
      uremia: 0.05
      stroke: 0.05
      heart_block: 0.03
      ventricular_tachycardia: 0.03
      myxedema_coma: 0.1
      brain_injury: 0.3
      massive_pulmonary_embolism: 0.02
      tissue_hypoperfusion: 0.01
  numbness:
    name: Numbness or tingling
    synonyms: [paresthesia, tingling, numbness, peripheral neuropathy, neuropathy, numb feet,
      burning feet, polyneuropathy, loss of vibration sense, perioral tingling, ataxia, areflexia,
      foot drop]
    section: symptoms
    silence: 0.15
    prior: 0.012
    causes:
      b12_deficiency: 0.55
      thiamine_deficiency: 0.65
      cardiac_amyloidosis: 0.25
      systemic_amyloidosis: 0.25
      diabetes: 0.15
      panic_attack: 0.45
      overt_hypothyroidism: 0.12
      heavy_alcohol_use: 0.1
      uremia: 0.1
  carpal_tunnel_syndrome:
    name: Carpal tunnel syndrome
    synonyms: [carpal tunnel, bilateral carpal tunnel syndrome, carpal tunnel release,
      biceps tendon rupture, lumbar spinal stenosis]
    section: symptoms
    silence: 0.25
    prior: 0.008
    causes: {cardiac_amyloidosis: 0.4, overt_hypothyroidism: 0.12}
  hoarseness:
    name: Hoarseness
    synonyms: [hoarse voice, hoarse, deep voice, husky voice, voice change]
    section: symptoms
    silence: 0.2
    prior: 0.004
    causes:
      overt_hypothyroidism: 0.33
      aortic_aneurysm: 0.05
      aortic_dissection: 0.04
      mitral_stenosis: 0.04
      lung_cancer: 0.1
      pulmonary_hypertension: 0.02
  dysphagia:
    name: Difficulty swallowing
    synonyms: [dysphagia, trouble swallowing]
    section: symptoms
    importance: minor
    silence: 0.15
    prior: 0.008
    causes:
      connective_tissue_disease: 0.3
      aortic_aneurysm: 0.04
      mitral_stenosis: 0.03
      chagas_disease: 0.3
      reflux: 0.06
      stroke: 0.25
      iron_deficiency: 0.02
      pericardial_effusion: 0.03
  sore_throat:
    name: Sore throat or runny nose
    synonyms: [sore throat, pharyngitis, rhinorrhea, runny nose, nasal congestion, coryza,
      strep throat, tonsillitis, streptococcal pharyngitis, recent sore throat]
    section: symptoms
    importance: minor
    silence: 0.15
    prior: 0.008
    causes: {viral_illness: 0.5}
  ptosis:
    name: Drooping eyelids or double vision
    synonyms: [ptosis, diplopia, double vision, drooping eyelid, ophthalmoplegia]
    section: symptoms
    prior: 0.002
    causes:
      myocarditis: {p: 0.35, when: [checkpoint_inhibitor]}
      hyperthyroidism: 0.04
      thiamine_deficiency: 0.15
      stroke: 0.06
      muscular_dystrophy: 0.2
    silence: 0.2
  bone_pain:
    name: Bone pain or deformity
    synonyms:
      - bone pain
      - bowed legs
      - bowing of tibia
      - enlarged skull
      - increasing hat size
      - frontal bossing
    section: symptoms
    prior: 0.004
    causes: {paget_disease: 0.6, myeloma: 0.5, cancer: 0.06}
    silence: 0.1
  hiccups:
    name: Hiccups
    synonyms: [hiccough]
    section: symptoms
    prior: 0.002
    causes: {uremia: 0.1, pericardial_effusion: 0.02, inferior_infarction: 0.01, low_sodium: 0.01}
    silence: 0.05
