# Symptoms of the heart, lungs and circulation.
format: 1

findings:
  # Chest pain
  chest_pain:
    name: Chest pain
    synonyms: [CP, chest discomfort, chest ache, thoracic pain, precordial pain, chest pains,
      pain in the chest, thoracalgia, precordialgia, chest distress, anterior chest pain]
    section: symptoms
    importance: grave
    silence: 0.8
    masks: [back_pain, arm_or_jaw_pain]
    prior: 0.025
    details:
      character:
        values:
          pressure: [crushing, squeezing, tight, tightness, heavy, heaviness, constricting,
            oppressive, pressure-like, pressing, band-like, anginal, typical, ischemic, gripping,
            viselike, vise-like, vice-like, constrictive, compressive, strangling, oppression,
            clenched fist, Levine sign, like an elephant, like a band, like a weight]
          sharp: [stabbing, knife-like, pricking, piercing, knifelike, like a knife, lancinating,
            needle-like, pinching, stitch, twinge, jabbing, catching]
          tearing: [ripping, searing, shearing, splitting, rending]
          burning: [indigestion-like, heartburn-like]
          dull: [aching, vague, atypical, achy, nagging, gnawing, ill-defined]
        usual: {pressure: 0.33, sharp: 0.33, tearing: 0.04, burning: 0.08, dull: 0.22}
      site:
        values:
          central: [substernal, retrosternal, midsternal, mid-chest, anterior, sternal, precordial,
            center, centre, behind sternum, behind breastbone, between breasts, midline]
          left: [left-sided, left inframammary, left submammary]
          right: [right-sided]
          epigastric: [lower chest, subxiphoid, xiphoid]
        usual: {central: 0.5, left: 0.32, right: 0.13}
      radiation:
        values:
          left_arm: [left arm, arm, left shoulder, left hand, shoulder, left upper arm,
            left forearm, left elbow, left wrist, left fingers]
          both_arms: [both arms, right arm, both shoulders, arms, shoulders, right shoulder]
          jaw: [neck, throat, teeth, mandible, chin, lower jaw, left jaw, left neck, ears]
          back: [interscapular, between shoulder blades, between the scapulae, scapula, abdomen,
            migrating, migrated, migrated to abdomen, migrated to back, moved to the back,
            upper back, lower back, mid back, through to the back, spine, down the spine, lumbar,
            travelled, travelled down the spine, migratory, now in back, now in lower back]
          shoulder_ridge: [trapezius, trapezius ridge, left trapezius, left trapezius ridge,
            top of shoulder, shoulder tip]
          nowhere: [no radiation, non-radiating, does not radiate, without radiation]
        usual: {left_arm: 0.17, both_arms: 0.02, jaw: 0.06, back: 0.08, shoulder_ridge: 0.01}
      trigger:
        values:
          exertion: [exertional, on exertion, with exertion, on effort, with exercise, on walking,
            climbing stairs, eased by rest, relieved by rest, during sport, with activity,
            resolves with rest, no pain at rest, never at rest, only on exertion, blocks, meters,
            metres, yards, mile, goes with rest, gone with rest, disappears with rest,
            abates with rest, passes with rest, eased by stopping, eased by standing still,
            eased by slowing down, CCS I, CCS II, CCS 2, never at rest or lying down, stops in rest,
            eases in rest, settles in rest, resolves in rest, while dancing]
          slight_effort: [minimal effort, minimal exertion, less exertion, slight exertion,
            on dressing, on shaving, on showering, on washing, CCS III, CCS 3, lower threshold,
            ever shorter distances]
          rest: [at rest, nocturnal, at night, woke from sleep, not relieved by rest,
            unrelated to exertion, woke, during sleep, in bed, at dawn, early hours, while sitting,
            while seated, while reading, watching television, watching TV, unprovoked,
            without exertion, not exertional, non-exertional, with and without exertion, CCS IV,
            CCS 4, woken, waking, on waking]
          meals: [after meals, postprandial, after eating, after dinner, after supper, after lunch,
            after food, after spicy food, after large meals]
          movement: [with movement, on twisting, on turning, turning in bed, with arm movement,
            worse with movement, worse with moving, worse with twisting, on reaching,
            raising the arm, trunk rotation, on bending and twisting, on rolling over]
        usual: {exertion: 0.2, slight_effort: 0.04, rest: 0.6, meals: 0.05}
      breathing:
        values:
          pleuritic: [worse on inspiration, worse with breathing, worse on deep breath,
            worse with coughing, inspiratory, with inspiration, on deep breathing,
            worse with sneezing, worse with respiration, respirophasic, varies with breathing,
            increases with inspiration, increases with breathing, worse with breaths]
          not_pleuritic: [non-pleuritic, nonpleuritic, not pleuritic, unaffected by breathing,
            unaffected by inspiration, unrelated to breathing, unrelated to inspiration,
            unrelated to respiration, unchanged with breathing, unchanged with inspiration,
            not worse with breathing, not worse with inspiration, no change with breathing,
            no change with inspiration, not affected by breathing, not related to breathing]
        usual: {pleuritic: 0.25}
      posture:
        values:
          positional: [worse lying flat, worse supine, worse lying down, eased by leaning forward,
            relieved by leaning forward, better sitting up, relieved by sitting forward,
            eased by sitting up, better leaning forward, when lying, postural,
            eased by bending forward, eased by sitting, eased by sitting upright,
            eased by sitting hunched, sitting forward, leaning forward, bending forward,
            varies with position, varies with posture, worse with position, change with position,
            change with posture, better upright, worse on reclining, worse on bending]
          not_positional: [non-positional, not positional, unaffected by position,
            unaffected by posture, unrelated to position, unrelated to posture,
            no change with position, no change with posture, unchanged with position,
            not worse lying down, not related to position]
        usual: {positional: 0.15}
      onset:
        values:
          sudden: [abrupt, acute, sudden-onset, acute-onset, maximal at onset, instant,
            instantaneous, instant onset, worst at onset, maximal from the start, thunderclap,
            out of the blue]
          gradual: [insidious, gradual onset, built up, building]
        usual: {sudden: 0.45}
      severity:
        values:
          mild: [slight, moderate, 2/10, 3/10, 4/10, 5/10]
          severe: [intense, excruciating, worst ever, 10/10, 9/10, 8/10, worst, worst of life,
            agonizing, unbearable, terrible, violent, 7/10, writhing, cried out, needing morphine,
            requiring morphine, needing opioids]
        usual: {severe: 0.3}
      course:
        values:
          episodic: [intermittent, recurrent, stable, brief, episodes, occasional, predictable,
            unchanged, same pattern, pain-free now, pain-free between episodes, attacks, bouts,
            spells, on and off, off and on, comes and goes, repeated, paroxysmal, fleeting,
            transient, momentary, self-limiting, waxing and waning, fixed threshold, same distance,
            same exertion, no recent change, no change in pattern]
          crescendo: [worsening, progressive, increasing, more frequent, accelerating, new-onset,
            lately worse, increasing in frequency, increasing frequency, more often, more severe,
            lasts longer, lasting longer, longer than usual, more easily provoked, recent onset,
            stuttering, unstable]
          constant: [persistent, continuous, prolonged, ongoing, unremitting, persists, persisting,
            unrelenting, relentless, sustained, all night, all day]
        usual: {episodic: 0.42, crescendo: 0.18}
      relief:
        values:
          nitroglycerin: [eased by nitroglycerin, relieved by nitroglycerin, relieved by GTN,
            nitrate-responsive, eased by nitrate, eased by nitro, eased by spray,
            eased by sublingual tablet, eased by sublingual nitroglycerin,
            eased by sublingual nitrate, eased by glyceryl trinitrate, eased by NTG,
            eased after nitroglycerin, eased by isosorbide]
          antacid: [eased by antacids, relieved by antacids, eased by omeprazole, eased by PPI,
            eased by belching, eased by milk]
          none: [not relieved by nitroglycerin, unrelieved, no relief with nitroglycerin,
            no relief from nitrate, not relieved by nitrate, not relieved by GTN,
            not relieved by spray, unrelieved by nitroglycerin, unrelieved by nitrate,
            unresponsive to nitroglycerin, unresponsive to nitrate, refractory to nitrate,
            refractory to nitroglycerin]
          anti_inflammatory: [eased by ibuprofen, eased by NSAID, eased by naproxen,
            eased by indomethacin, eased by colchicine, eased by diclofenac, eased by ketorolac]
          worse_with_nitrate: [worse with nitroglycerin, worse with nitrate, worse with GTN,
            worse after nitroglycerin, worse after nitrate]
        usual:
          nitroglycerin: 0.3
          antacid: 0.08
          anti_inflammatory: 0.02
          worse_with_nitrate: 0.01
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
          relief: {nitroglycerin: 0.88, anti_inflammatory: 0.02, worse_with_nitrate: 0.01}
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
          course: {episodic: 0.7, crescendo: 0.24}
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
          relief: {nitroglycerin: 0.25, none: 0.35, worse_with_nitrate: 0.37}
          course: {episodic: 0.7, crescendo: 0.24}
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
          course: {episodic: 0.7, crescendo: 0.24}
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
          course: {episodic: 0.7, crescendo: 0.24}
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
          course: {episodic: 0.7, crescendo: 0.24}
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
          relief: {none: 0.88, anti_inflammatory: 0.02, worse_with_nitrate: 0.01}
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
          relief: {none: 0.5, anti_inflammatory: 0.4}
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
          relief: {none: 0.5, anti_inflammatory: 0.4}
      pneumothorax:
        p: 0.82
        scaled: {copd or interstitial_lung_disease or ventilation: 0.3}
        details:
          character: {sharp: 0.78, pressure: 0.09, dull: 0.11}
          site: {central: 0.14, left: 0.42, right: 0.42}
          radiation: {nowhere: 0.65, back: 0.12, shoulder_ridge: 0.12, left_arm: 0.07}
          breathing: {pleuritic: 0.9}
          trigger: {rest: 0.6, movement: 0.25, exertion: 0.1}
          relief: {none: 0.88, anti_inflammatory: 0.02, worse_with_nitrate: 0.01}
          onset: {sudden: 0.93}
          severity: {severe: 0.5}
          course: {constant: 0.8}
      pulmonary_embolism: {p: 0.2, details: {onset: {sudden: 0.7}}}
      pericardial_effusion:
        p: 0.2
        details:
          character: {pressure: 0.45, dull: 0.3, sharp: 0.2}
          breathing: {pleuritic: 0.3}
          posture: {positional: 0.4}
      mitral_prolapse:
        p: 0.17
        details: {character: {sharp: 0.5, dull: 0.35}, course: {episodic: 0.85}}
      asthma_attack: {p: 0.3, details: {character: {pressure: 0.88}}}
      asthma:
        p: 0.12
        details:
          character: {pressure: 0.88}
          course: {episodic: 0.85}
          trigger: {rest: 0.5, exertion: 0.42}
          relief: {none: 0.85}
      lung_cancer: 0.15
      panic_attack: {p: 0.5, details: {course: {episodic: 0.75}, trigger: {rest: 0.85}}}
      chest_wall_pain:
        p: 0.96
        details:
          character: {sharp: 0.6, dull: 0.26, pressure: 0.08, burning: 0.03}
          site: {left: 0.45, central: 0.33, right: 0.2}
          trigger: {movement: 0.6, rest: 0.26}
          breathing: {pleuritic: 0.5}
          posture: {positional: 0.2}
          relief: {none: 0.5, anti_inflammatory: 0.4}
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
          relief: {antacid: 0.7, anti_inflammatory: 0.02, worse_with_nitrate: 0.01}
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
      severe_myocarditis: 0.3
      high_left_atrial_pressure:
        p: 0.06
        details:
          character: {pressure: 0.7, dull: 0.2}
          breathing: {pleuritic: 0.06}
          severity: {severe: 0.1}
      ventricular_tachycardia: {p: 0.2, details: {character: {pressure: 0.7}}}
      heart_block: 0.07
      cardiac_tamponade: 0.15
      constrictive_pericarditis: 0.12
      papillary_muscle_rupture: 0.25
      massive_pulmonary_embolism:
        p: 0.15
        details: {character: {pressure: 0.55}, site: {central: 0.7}, onset: {sudden: 0.8}}
      hypertensive_heart_disease:
        p: 0.1
        details: {character: {pressure: 0.65}, trigger: {exertion: 0.65}}
      pheochromocytoma: 0.25
      anaphylaxis: {p: 0.25, details: {character: {pressure: 0.85}}}
      copd_exacerbation: {p: 0.12, details: {character: {pressure: 0.7}}}
      aortic_aneurysm: 0.06
  back_pain:
    name: Back pain
    synonyms: [upper back pain, interscapular pain, flank pain, low back pain, loin pain,
      pain between shoulder blades, lumbago, dorsalgia, mid-back pain, spinal pain]
    section: symptoms
    silence: 0.4
    prior: 0.03
    details:
      character:
        values:
          tearing: [ripping, searing, splitting]
          sharp: [stabbing, knife-like, piercing]
          dull: [aching]
        usual: {tearing: 0.01, sharp: 0.3}
      onset:
        values:
          sudden: [abrupt, acute, worst at onset, maximal at onset, instant, instantaneous]
          gradual: [chronic]
        usual: {sudden: 0.25}
      severity:
        values:
          mild: []
          severe: [excruciating, intense, worst, worst ever, agonizing, unbearable, 10/10, 9/10,
            8/10, needing morphine, needing repeated morphine, requiring morphine]
        usual: {severe: 0.25}
      site:
        values:
          interscapular: [upper, between shoulder blades, between scapulae, scapula]
          flank: [loin, costovertebral]
          low: [lower, lumbar, lumbago]
        usual: {interscapular: 0.2, flank: 0.25}
      trigger:
        values: {exertion: [on exertion, eased by rest], rest: [at rest]}
        usual: {exertion: 0.05}
    causes:
      aortic_dissection:
        p: 0.42
        details:
          character: {tearing: 0.48, sharp: 0.42}
          onset: {sudden: 0.93}
          severity: {severe: 0.9}
          site: {interscapular: 0.72, flank: 0.1}
      urinary_infection: {p: 0.2, details: {site: {flank: 0.8}}}
      pancreatitis: 0.35
      myeloma: {p: 0.4, details: {site: {low: 0.7}}}
      endocarditis: {p: 0.1, details: {site: {low: 0.7}}}
      acute_myocardial_infarction: {p: 0.05, details: {site: {interscapular: 0.9}}}
      hemorrhage: {p: 0.07, details: {site: {flank: 0.55, low: 0.38}, onset: {sudden: 0.7}}}
      systemic_embolism: {p: 0.1, details: {site: {flank: 0.85}, onset: {sudden: 0.85}}}
      unstable_angina: {p: 0.04, details: {site: {interscapular: 0.9}, trigger: {exertion: 0.5}}}
      stable_angina: {p: 0.03, details: {site: {interscapular: 0.9}, trigger: {exertion: 0.95}}}
      recent_myocardial_infarction: {p: 0.04, details: {site: {interscapular: 0.9}}}
      pleurisy:
        p: 0.08
        details: {site: {flank: 0.5, interscapular: 0.4}, character: {sharp: 0.75}}
      pneumothorax:
        p: 0.08
        details: {site: {interscapular: 0.8}, onset: {sudden: 0.9}, character: {sharp: 0.75}}
      aortic_aneurysm: 0.08
      nephrotic_syndrome: {p: 0.05, details: {site: {flank: 0.85}}}
      acute_kidney_injury: {p: 0.06, details: {site: {flank: 0.8}}}
      inflammatory_arthritis: {p: 0.12, details: {site: {low: 0.85}}}
  arm_or_jaw_pain:
    name: "Arm, neck or jaw pain"
    synonyms: [arm pain, left arm pain, jaw pain, neck pain, shoulder pain, left arm numbness,
      arm numbness, throat tightness, arm heaviness, mandibular pain, shoulder tip pain,
      trapezius pain, forearm pain]
    section: symptoms
    silence: 0.1
    prior: 0.02
    details:
      trigger:
        values:
          exertion: [exertional, on exertion, on walking, eased by rest, blocks, eased by stopping]
          rest: [at rest, at night, woke]
        usual: {exertion: 0.06}
      site:
        values: {jaw: [throat, mandibular, teeth], arm: [forearm], shoulder: [trapezius], neck: []}
        usual: {jaw: 0.12, arm: 0.28, shoulder: 0.35}
      course:
        values:
          episodic: [intermittent, recurrent, episodes, stable, unchanged]
          crescendo: [worsening, more frequent, increasing]
          constant: [persistent, continuous]
        usual: {episodic: 0.42, crescendo: 0.15}
      relief:
        values:
          nitroglycerin: [eased by nitroglycerin, eased by nitrate, eased by GTN]
          none: [not relieved by nitroglycerin, unrelieved]
        usual: {nitroglycerin: 0.1}
    causes:
      acute_myocardial_infarction: {p: 0.2, details: {site: {jaw: 0.3, arm: 0.42, shoulder: 0.18}}}
      unstable_angina:
        p: 0.2
        details:
          trigger: {exertion: 0.45}
          site: {jaw: 0.3, arm: 0.42, shoulder: 0.18}
          course: {crescendo: 0.6, episodic: 0.3}
          relief: {nitroglycerin: 0.8}
      stable_angina:
        p: 0.18
        details:
          trigger: {exertion: 0.95}
          site: {jaw: 0.3, arm: 0.42, shoulder: 0.18}
          course: {episodic: 0.88}
          relief: {nitroglycerin: 0.8}
      aortic_dissection: {p: 0.12, details: {site: {jaw: 0.42, neck: 0.35}}}
      pericarditis: {p: 0.08, details: {site: {shoulder: 0.65, neck: 0.22}}}
      takotsubo_cardiomyopathy: {p: 0.1, details: {site: {jaw: 0.3, arm: 0.42, shoulder: 0.18}}}
      recent_myocardial_infarction: {p: 0.1, details: {site: {jaw: 0.3, arm: 0.42, shoulder: 0.18}}}
      coronary_spasm: {p: 0.12, details: {relief: {nitroglycerin: 0.8}}}
      pneumothorax: {p: 0.1, details: {site: {shoulder: 0.8}}}
      pleurisy: {p: 0.07, details: {site: {shoulder: 0.85}}}
      anaphylaxis: {p: 0.3, details: {site: {jaw: 0.95}}}
      hyperthyroidism: {p: 0.03, details: {site: {neck: 0.8}}}
  heartburn:
    name: Heartburn
    synonyms: [acid regurgitation, indigestion, sour taste, belching, dyspepsia, water brash,
      waterbrash, acid taste, bitter taste, pyrosis, burping, eructation, food regurgitation]
    section: symptoms
    importance: minor
    prior: 0.02
    causes:
      reflux: 0.7
      connective_tissue_disease: 0.3
      inferior_infarction: 0.06
      recent_myocardial_infarction: 0.1
      acute_myocardial_infarction: 0.03
      unstable_angina: 0.04
      peptic_ulcer: 0.3

  # Breathing
  dyspnea:
    name: Dyspnea
    synonyms: [shortness of breath, short of breath, SOB, breathlessness, breathless,
      difficulty breathing, trouble breathing, air hunger, winded, puffed, dyspnoeic]
    section: symptoms
    silence: 0.6
    prior: 0.04
    details:
      effort:
        values:
          exertion: [exertional, on exertion, with exertion, on effort, with exercise, on walking,
            climbing stairs, with activity, NYHA II, NYHA II-III, NYHA I-II, blocks, meters, metres,
            yards, mile, eased by rest, NYHA I, NYHA 2, NYHA class 2, mMRC 1, mMRC 2, WHO II,
            WHO class II, functional class II, while dancing]
          slight_effort: [minimal effort, minimal exertion, mild exertion, NYHA III, NYHA III-IV,
            severe on exertion, on dressing, on showering, on bathing, on talking, NYHA 3, mMRC 3,
            mMRC 4, WHO class III, functional class III]
          rest: [at rest, resting, NYHA IV, severe, NYHA 4, WHO class IV, functional class IV,
            all the time, extreme]
        usual: {exertion: 0.52, slight_effort: 0.17}
      onset:
        values:
          sudden: [abrupt, acute, sudden-onset, acute-onset, instant, out of the blue]
          gradual: [progressive, worsening, increasing, insidious, chronic, slowly worse,
            gradually worse, steadily worse, creeping, slowly progressive, longstanding]
          episodic: [intermittent, episodes, recurrent, attacks, spells, on and off, comes and goes,
            paroxysms, variable]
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
      copd_exacerbation:
        p: 0.92
        details: {effort: {exertion: 0.3, slight_effort: 0.3}, onset: {sudden: 0.12, gradual: 0.82}}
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
      myxedema_coma: 0.25
      pheochromocytoma: 0.25
      atrial_myxoma: 0.4
      prosthetic_valve_failure: 0.5
      high_output_failure: 0.5
      sepsis: 0.2
      tuberculosis: 0.3
      nephrotic_syndrome: 0.15
      sick_sinus_syndrome: 0.2
      fibrillating_now: 0.12
      free_wall_rupture: {p: 0.25, details: {onset: {sudden: 0.85}}}
      right_ventricular_infarction: 0.2
      patent_ductus_arteriosus: 0.35
      right_to_left_atrial_shunt: 0.6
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
      pericarditis: 0.06
      severe_myocarditis: 0.15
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
      symptoms after exercise, symptom-free between episodes, better on weekends]
    section: symptoms
    silence: 0.1
    prior: 0.003
    causes:
      asthma: 0.7
      copd: 0.12
      asthma_attack: 0.3
      interstitial_lung_disease: {p: 0.04, scaled: {bird_exposure or dust_exposure: 6}}
  inhaler_response:
    name: Relief with a bronchodilator
    synonyms: [relieved by inhaler, eased by albuterol, improves with albuterol]
    section: symptoms
    silence: 0.05
    prior: 0.002
    causes:
      asthma: 0.4
      asthma_attack: 0.4
      copd_exacerbation: 0.25
      copd: 0.15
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
      high_left_atrial_pressure: 0.3
      restrictive_cardiomyopathy: 0.35
      pulmonary_embolism: 0.15
      severe_mitral_regurgitation: 0.35
      severe_aortic_regurgitation: 0.35
      mitral_stenosis: 0.4
      severe_tricuspid_regurgitation: 0.35
      myocarditis: 0.2
      hyperthyroidism: 0.2
      sick_sinus_syndrome: 0.35
      pericardial_effusion: 0.2
      asthma: 0.1
      endocarditis: 0.12
      pulmonic_stenosis: 0.3
  cough:
    name: Cough
    synonyms: [coughing]
    section: symptoms
    silence: 0.4
    prior: 0.05
    details:
      sputum:
        values:
          dry: [nonproductive, non-productive, unproductive, hacking, tickly, irritating,
            irritative, barking]
          productive: [wet, with sputum, with phlegm, loose]
        usual: {dry: 0.6}
      pattern:
        values:
          nocturnal: [at night, worse at night, night-time, when lying, worse lying down, wakes,
            in bed, early morning]
          morning: [daily, chronic, smoker's, winter, every winter, most mornings, usual,
            longstanding]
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
      cor_pulmonale: 0.2
      constrictive_pericarditis: {p: 0.12, details: {sputum: {dry: 0.85}}}
      reflux: {p: 0.08, details: {sputum: {dry: 0.9}}}
      hypereosinophilia: 0.3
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
          mucoid: [white, clear, scant, gray, whitish, grey, colorless, sticky, plugs, rubbery,
            tenacious]
          purulent: [yellow, green, yellow-green, rusty, rust-colored, brown, thick, currant jelly,
            mucopurulent, greenish, yellowish, rust, pus, discolored]
          frothy: [pink frothy, pink, foamy, froth, foam, bubbly, salmon-colored]
          foul: [foul-smelling, bad-smelling, putrid, fetid, malodorous, offensive, foul-tasting]
        usual: {mucoid: 0.6, purulent: 0.38}
      amount:
        values:
          unchanged: [usual, no change in, as usual, daily, most days, chronic]
          increased: [more, increasing, copious, raised volume]
        usual: {increased: 0.4}
    causes:
      pneumonia:
        p: 0.55
        details: {kind: {purulent: 0.8, foul: 0.08, mucoid: 0.1}, amount: {increased: 0.88}}
      copd_exacerbation:
        p: 0.75
        details: {kind: {purulent: 0.62, foul: 0.01}, amount: {increased: 0.88}}
      copd: {p: 0.42, details: {kind: {mucoid: 0.82, foul: 0.01}, amount: {unchanged: 0.9}}}
      bronchiectasis: {p: 0.9, details: {kind: {purulent: 0.8, foul: 0.08, mucoid: 0.1}}}
      pulmonary_edema: {p: 0.25, details: {kind: {frothy: 0.85, foul: 0.01}}}
      pulmonary_congestion: {p: 0.05, details: {kind: {frothy: 0.45, mucoid: 0.5, foul: 0.01}}}
      tuberculosis: 0.5
      viral_illness: 0.1
      asthma_attack: {p: 0.15, details: {kind: {mucoid: 0.8, foul: 0.01}}}
      lung_cancer: 0.15
      interstitial_lung_disease: {p: 0.1, details: {kind: {mucoid: 0.85}}}
      ards: {p: 0.12, details: {kind: {frothy: 0.55}}}
      asthma: {p: 0.08, details: {kind: {mucoid: 0.85}}}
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
      aortic_dissection: 0.015
      ards: 0.05
      interstitial_lung_disease: 0.03
      chronic_thromboembolic_disease: 0.08
      arteriovenous_malformation: 0.08
  snoring:
    name: Snoring or daytime sleepiness
    synonyms: [snoring, loud snoring, daytime sleepiness, daytime somnolence, witnessed apneas,
      falls asleep while driving, excessive sleepiness]
    section: symptoms
    importance: minor
    silence: 0.15
    prior: 0.04
    causes: {sleep_apnea: 0.9, obesity_hypoventilation: 0.9, overt_hypothyroidism: 0.15}

  # Rhythm and perfusion
  palpitations:
    name: Palpitations
    synonyms: [racing heartbeat, racing heart, heart racing, pounding heart, fluttering,
      skipped beats, irregular heartbeat, rapid heartbeat, fast heartbeat, awareness of heartbeat,
      forceful heartbeat]
    section: symptoms
    silence: 0.45
    prior: 0.02
    details:
      rhythm:
        values:
          rapid: [racing, fast, regular, rapid regular, fast regular]
          irregular: [uneven, erratic, chaotic, irregularly irregular, rapid irregular,
            fast irregular]
          skipped: [skipping, missed, extra, flip-flop]
          forceful: [pounding, thumping]
        usual: {irregular: 0.2, skipped: 0.2, forceful: 0.25}
      onset:
        values:
          sudden: [abrupt, like a switch, start and stop abruptly, sudden offset]
          gradual: []
        usual: {sudden: 0.35}
    causes:
      rapid_atrial_fibrillation:
        p: 0.65
        details: {rhythm: {irregular: 0.48, rapid: 0.38}, onset: {sudden: 0.8}}
      atrial_fibrillation: {p: 0.22, details: {rhythm: {irregular: 0.58, rapid: 0.26}}}
      atrial_flutter:
        p: 0.6
        details: {rhythm: {rapid: 0.78, forceful: 0.15}, onset: {sudden: 0.92}}
      supraventricular_tachycardia:
        p: 0.94
        details: {rhythm: {rapid: 0.78, forceful: 0.15}, onset: {sudden: 0.92}}
      ventricular_tachycardia:
        p: 0.6
        details: {rhythm: {rapid: 0.78, forceful: 0.15}, onset: {sudden: 0.92}}
      ectopy: {p: 0.15, details: {rhythm: {skipped: 0.55, rapid: 0.2}}}
      hyperthyroidism: {p: 0.62, details: {rhythm: {rapid: 0.55, forceful: 0.33}}}
      mitral_prolapse: {p: 0.42, details: {rhythm: {skipped: 0.55, rapid: 0.2}}}
      hypertrophic_cardiomyopathy: 0.22
      severe_aortic_regurgitation: {p: 0.3, details: {rhythm: {forceful: 0.65, rapid: 0.27}}}
      severe_mitral_regurgitation: 0.15
      mitral_stenosis: {p: 0.18, details: {rhythm: {irregular: 0.58, rapid: 0.26}}}
      atrial_septal_defect: 0.28
      ventricular_septal_defect: 0.15
      anemia: {p: 0.22, details: {rhythm: {forceful: 0.65, rapid: 0.27}}}
      panic_attack: {p: 0.75, details: {rhythm: {rapid: 0.55, forceful: 0.33}}}
      pheochromocytoma: {p: 0.7, details: {rhythm: {rapid: 0.55, forceful: 0.33}}}
      myocarditis: 0.25
      sinus_tachycardia: {p: 0.07, details: {rhythm: {rapid: 0.55, forceful: 0.33}}}
      digoxin_toxicity: 0.15
      arrhythmogenic_cardiomyopathy: 0.5
      preexcitation:
        p: 0.4
        details: {rhythm: {rapid: 0.78, forceful: 0.15}, onset: {sudden: 0.92}}
      sick_sinus_syndrome: 0.25
      pulmonary_hypertension: 0.12
      high_output_failure: {p: 0.2, details: {rhythm: {forceful: 0.65, rapid: 0.27}}}
      tricuspid_regurgitation: 0.1
      takotsubo_cardiomyopathy: 0.08
      dilated_cardiomyopathy: 0.12
      pulmonary_embolism: 0.1
      heart_block: 0.1
      restrictive_cardiomyopathy: 0.1
      low_potassium: 0.05
      ebstein_anomaly: 0.35
      atrial_myxoma: 0.2
      patent_ductus_arteriosus: 0.2
      acute_myocardial_infarction: 0.04
      pericarditis: 0.06
      long_qt_state: 0.04
  vagal_termination:
    name: Attacks stopped by a vagal maneuver
    section: symptoms
    silence: 0.05
    prior: 0.0002
    causes: {supraventricular_tachycardia: 0.3, preexcitation: 0.15}
  syncope:
    name: Syncope
    synonyms: [fainting, fainted, faint, blackout, passed out, loss of consciousness, LOC, collapse,
      collapsed, syncopal episode, syncopal spells, transient loss of consciousness,
      Stokes-Adams attack, Adams-Stokes attack, Stokes-Adams, keeled over, swooned]
    section: symptoms
    importance: grave
    silence: 0.8
    masks: [dizziness]
    prior: 0.008
    details:
      setting:
        values:
          exertion: [exertional, on exertion, while running, during exercise, during sport,
            with exercise, while playing, climbing stairs, during race, while lifting, on lifting,
            while dancing, on a march, while marching]
          standing: [on standing, postural, orthostatic, with prodrome, prolonged standing,
            on rising, getting up, upright, in a queue, on parade, crowded, hot room, hot crowded,
            in shower, after hot bath]
          no_warning: [no warning, without warning, sudden, at rest, while sitting, no prodrome,
            while seated, while lying, in bed, while driving, at desk, at table,
            watching television, unheralded, unprovoked, without prodrome]
          situational: [during blood draw, venipuncture, sight of blood, needle, micturition,
            after urinating, while urinating, defecation, on the toilet, while swallowing, tussive,
            while straining, straining at stool, after urinating at night, while laughing]
        usual: {exertion: 0.08, standing: 0.55, situational: 0.05}
    causes:
      severe_aortic_stenosis: {p: 0.18, details: {setting: {exertion: 0.8, situational: 0.05}}}
      hypertrophic_cardiomyopathy:
        p: 0.26
        details: {setting: {exertion: 0.72, situational: 0.05}}
      pulmonary_hypertension: {p: 0.15, details: {setting: {exertion: 0.82, situational: 0.05}}}
      heart_block: {p: 0.33, details: {setting: {no_warning: 0.78, situational: 0.05}}}
      ventricular_tachycardia: {p: 0.42, details: {setting: {no_warning: 0.68, exertion: 0.25}}}
      sick_sinus_syndrome: {p: 0.35, details: {setting: {no_warning: 0.75, situational: 0.05}}}
      massive_pulmonary_embolism:
        p: 0.3
        details: {setting: {no_warning: 0.5, exertion: 0.3, situational: 0.08}}
      aortic_dissection: {p: 0.13, details: {setting: {no_warning: 0.8, situational: 0.05}}}
      hemopericardium: {p: 0.35, details: {setting: {no_warning: 0.85}}}
      cardiac_tamponade: 0.08
      hypovolemia: {p: 0.22, details: {setting: {standing: 0.9}}}
      vasovagal_syncope: {p: 0.95, details: {setting: {standing: 0.62, situational: 0.3}}}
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
      pulmonic_stenosis: {p: 0.08, details: {setting: {exertion: 0.8, situational: 0.05}}}
      severe_myocarditis: 0.1
      mitral_prolapse: 0.05
      pulmonary_embolism: 0.03
      free_wall_rupture: {p: 0.35, details: {setting: {no_warning: 0.75, situational: 0.12}}}
      coronary_spasm: 0.08
      anaphylaxis: 0.3
      diuretic_electrolyte_loss: 0.08
      rate_drug_toxicity: 0.25
      arrhythmogenic_cardiomyopathy: {p: 0.25, details: {setting: {exertion: 0.65}}}
      conduction_disease: {p: 0.02, details: {setting: {no_warning: 0.8}}}
      prosthetic_valve_failure: 0.08
      ventricular_septal_rupture: 0.08
      pericardial_effusion: 0.03
      tension_pneumothorax: 0.1
      adrenal_crisis: 0.2
      preexcitation: 0.08
  fainting_prodrome:
    name: Warning symptoms before a faint
    synonyms: [vasovagal prodrome, autonomic prodrome, tunnel vision, graying of vision]
    section: symptoms
    silence: 0.05
    prior: 0.002
    causes: {vasovagal_syncope: 0.6, hypovolemia: 0.08}
  quick_recovery:
    name: "Quick recovery from a faint, with no sign of a fit"
    synonyms: [quick recovery, rapid recovery, prompt recovery, spontaneous recovery,
      no postictal confusion, no postictal state, no tongue bite]
    section: symptoms
    importance: minor
    silence: 0
    prior: 0.004
    causes:
      vasovagal_syncope: 0.5
      heart_block: 0.12
      sick_sinus_syndrome: 0.12
      severe_aortic_stenosis: 0.07
      hypertrophic_cardiomyopathy: 0.08
      ventricular_tachycardia: 0.1
      pulmonary_hypertension: 0.05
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
          standing: [on standing, postural, orthostatic, on rising, getting up, on sitting up,
            upright]
          exertion: [exertional, on exertion, on lifting]
          unprovoked: [sudden, at rest, while sitting, while seated, without warning]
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
      atrial_flutter: 0.2
      atrial_myxoma: 0.2
      aortic_dissection: 0.1
      acute_myocardial_infarction: 0.08
      myocarditis: 0.1
      pulmonary_embolism: 0.08
      eisenmenger_syndrome: 0.2
      stroke: 0.2
      severe_aortic_regurgitation: 0.1
      free_wall_rupture: 0.2
      prosthetic_valve_failure: 0.12
  cardiac_arrest:
    name: Cardiac arrest
    synonyms: [resuscitated cardiac arrest, out-of-hospital cardiac arrest, OHCA, CPR, pulseless,
      ROSC, no pulse, asystole, return of spontaneous circulation, chest compressions,
      aborted sudden death]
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
      takotsubo_cardiomyopathy: 0.02
      coronary_spasm: 0.04
      cardiac_tamponade: 0.02
      cardiac_amyloidosis: 0.02
      severe_aortic_stenosis: 0.01
      pulmonary_hypertension: 0.01
      digoxin_toxicity: 0.02
      mitral_prolapse: 0.005
      right_ventricular_infarction: 0.04
      anaphylaxis: 0.04
      myxedema_coma: 0.04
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
      cardiac_amyloidosis: 0.015
      aortic_dissection: 0.01
  defibrillator_shock:
    name: Shock from an implanted defibrillator
    synonyms: [ICD shock, ICD discharge, ICD firing, defibrillator shock, defibrillator discharge,
      defibrillator fired, appropriate shock, electrical storm]
    section: symptoms
    silence: 0.05
    prior: 0.0002
    causes:
      ventricular_tachycardia: {p: 0.8, when: [defibrillator]}
      rapid_atrial_fibrillation: {p: 0.1, when: [defibrillator]}
  sweating:
    name: Sweating
    synonyms: [diaphoresis, diaphoretic, sweaty, profuse sweating, cold sweat, sweats, perspiration,
      excessive sweating, hyperhidrosis, drenching sweats, drenched in sweat, soaked in sweat,
      dripping with sweat]
    section: symptoms
    silence: 0.25
    prior: 0.02
    causes:
      acute_myocardial_infarction: 0.35
      unstable_angina: 0.2
      sympathetic_activation: 0.12
      tissue_hypoperfusion: 0.3
      hyperthyroidism: 0.09
      thyroid_storm: 0.6
      aortic_dissection: 0.3
      takotsubo_cardiomyopathy: 0.25
      pheochromocytoma: 0.65
      panic_attack: 0.45
      pulmonary_edema: 0.25
      raised_temperature: 0.1
      vasovagal_syncope: 0.45
      endocarditis: 0.15
      massive_pulmonary_embolism: 0.25
      coronary_spasm: 0.25
      ventricular_tachycardia: 0.25
      recent_myocardial_infarction: 0.08
      free_wall_rupture: 0.3
      stimulant_use: 0.1
      florid_hyperthyroidism: 0.55
  claudication:
    name: Claudication
    synonyms: [intermittent claudication, calf pain on walking, leg cramps on walking,
      leg fatigue on walking]
    section: symptoms
    silence: 0.2
    prior: 0.004
    causes:
      peripheral_arterial_disease: 0.55
      aortic_coarctation: 0.35
      aortitis: 0.35
      branch_malperfusion: 0.08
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
      branch_malperfusion: 0.2
      rhabdomyolysis: 0.25
      other_infection: 0.06
      venous_insufficiency: 0.12
