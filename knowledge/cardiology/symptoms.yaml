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
    silence: 0.89
    masks: [back_pain, arm_or_jaw_pain]
    prior: 0.011
    details:
      character:
        values:
          pressure: [crushing, squeezing, tight, tightness, heavy, heaviness, constricting,
            oppressive, pressure-like, pressing, band-like, anginal, typical, ischemic, gripping,
            viselike, vise-like, vice-like, constrictive, compressive, strangling, oppression,
            clenched fist, Levine sign, like an elephant, like a band, like a weight, like a vise,
            like being sat on, clamping]
          sharp: [stabbing, knife-like, pricking, piercing, knifelike, like a knife, lancinating,
            needle-like, pinching, stitch, twinge, jabbing, catching, transfixing, transfixive]
          tearing: [ripping, searing, shearing, splitting, rending, like being torn,
            like being split open]
          burning: [indigestion-like, heartburn-like]
          dull: [aching, vague, atypical, achy, nagging, gnawing, ill-defined, nonanginal]
        usual: {pressure: 0.33, sharp: 0.33, tearing: 0.04, burning: 0.08, dull: 0.22}
      site:
        values:
          central: [substernal, retrosternal, midsternal, mid-chest, anterior, sternal, precordial,
            center, centre, behind sternum, behind breastbone, between breasts, midline,
            over the heart, under breastbone]
          left: [left-sided, left inframammary, left submammary, under left breast]
          right: [right-sided]
          epigastric: [lower chest, subxiphoid, xiphoid]
        usual: {central: 0.5, left: 0.32, right: 0.13}
      radiation:
        values:
          left_arm: [left arm, arm, left shoulder, left hand, shoulder, left upper arm,
            left forearm, left elbow, left wrist, left fingers]
          both_arms: [both arms, right arm, both shoulders, right shoulder]
          jaw: [neck, throat, teeth, mandible, chin, lower jaw, left jaw, left neck, ears]
          back: [interscapular, between shoulder blades, between the scapulae, scapula, abdomen,
            migrated to abdomen, migrated to back, moved to the back, upper back, lower back,
            mid back, through to the back, spine, down the spine, lumbar, travelled down the spine,
            now in back, now in lower back, left scapula, right scapula, dorsal]
          shoulder_ridge: [trapezius, trapezius ridge, left trapezius, left trapezius ridge,
            top of shoulder, shoulder tip, scapular ridge, both trapezius muscles, trapezius muscle,
            ridge between neck and shoulder, left shoulder tip, top of left shoulder]
          nowhere: [no radiation, non-radiating, does not radiate, without radiation]
        usual: {left_arm: 0.17, both_arms: 0.02, jaw: 0.06, back: 0.08, shoulder_ridge: 0.01}
      trigger:
        values:
          exertion: [exertional, on exertion, with exertion, on effort, with exercise, on walking,
            climbing stairs, eased by rest, relieved by rest, during sport, with activity,
            resolves with rest, only on exertion, blocks, meters, metres, yards, mile,
            gone with rest, disappears with rest, abates with rest, passes with rest,
            eased by stopping, eased by standing still, eased by slowing down, CCS I, CCS II, CCS 2,
            stops in rest, eases in rest, settles in rest, resolves in rest, while dancing,
            on brisk walking, climbing ladders, playing golf, playing squash, on slopes, km,
            on exertion and emotion, on exertion or emotion, related to exertion]
          slight_effort: [minimal effort, minimal exertion, slight exertion, on dressing,
            on shaving, on showering, on washing, CCS III, CCS 3, lower threshold,
            ever shorter distances, brushing hair, brushing teeth, combing hair, walking to toilet,
            walking to bathroom, half a block, less exertion]
          rest: [at rest, nocturnal, at night, woke from sleep, not relieved by rest,
            unrelated to exertion, woke, during sleep, in bed, at dawn, early hours, while sitting,
            while seated, while reading, watching television, watching TV, unprovoked,
            without exertion, not exertional, non-exertional, with and without exertion, CCS IV,
            CCS 4, woken, waking, on waking, not tied to exertion, not related to exertion,
            unaffected by exertion, no change with exertion, independent of exertion,
            regardless of exertion, at desk, in armchair, while resting, early morning,
            no relation to exertion]
          meals: [after meals, postprandial, after eating, after dinner, after supper, after lunch,
            after food, after spicy food, after large meals]
          movement: [with movement, on twisting, on turning, turning in bed, with arm movement,
            worse with movement, worse with moving, worse with twisting, on reaching,
            raising the arm, trunk rotation, on bending and twisting, on rolling over, mechanical]
        usual: {exertion: 0.2, slight_effort: 0.04, rest: 0.6, meals: 0.05}
      breathing:
        values:
          pleuritic: [worse on inspiration, worse with breathing, worse on deep breath,
            worse with coughing, inspiratory, with inspiration, on deep breathing,
            worse with sneezing, worse with respiration, respirophasic, varies with breathing,
            increases with inspiration, increases with breathing, worse with breaths,
            with each breath, with a full breath, sharper on inspiration, sharper on coughing,
            catches breath, worse on laughing, modified by breathing, modified by inspiration,
            increasing with inspiration, increasing with breathing, increased by inspiration,
            increased by breathing, changing with breathing]
          not_pleuritic: [non-pleuritic, nonpleuritic, not pleuritic, unaffected by breathing,
            unaffected by inspiration, unrelated to breathing, unrelated to inspiration,
            unrelated to respiration, unchanged with breathing, unchanged with inspiration,
            not worse with breathing, not worse with inspiration, no change with breathing,
            no change with inspiration, not affected by breathing, not related to breathing,
            not modified by breathing, not modified by inspiration, not altered by breathing]
        usual: {pleuritic: 0.25}
      posture:
        values:
          positional: [worse lying flat, worse supine, worse lying down, eased by leaning forward,
            relieved by leaning forward, better sitting up, relieved by sitting forward,
            eased by sitting up, better leaning forward, when lying, postural,
            eased by bending forward, eased by sitting, eased by sitting upright,
            eased by sitting hunched, sitting forward, leaning forward, bending forward,
            varies with position, varies with posture, worse with position, change with position,
            change with posture, better upright, worse on reclining, worse on bending,
            worse when flat, stabbing when flat, sharper when flat, sharper lying,
            worse when laid flat, posture-dependent, position-dependent, eased by bending over,
            eased on all fours, least sitting forward, eased when sat up, modified by posture,
            modified by position, worse in decubitus, changing with posture, changing with position,
            with posture, increasing when lying, worse in left lateral decubitus]
          not_positional: [non-positional, not positional, unaffected by position,
            unaffected by posture, unrelated to position, unrelated to posture,
            no change with position, no change with posture, unchanged with position,
            not worse lying down, not related to position, not eased by leaning forward,
            not eased by sitting forward, not eased by sitting up, not related to lying,
            unrelated to lying, not affected by position, not affected by posture,
            not modified by posture, not modified by position, not altered by position,
            unchanged by position, unchanged by posture, not eased by position,
            not eased by posture]
        usual: {positional: 0.15}
      onset:
        values:
          sudden: [abrupt, acute, sudden-onset, acute-onset, maximal at onset, instant,
            instantaneous, instant onset, worst at onset, maximal from the start, thunderclap,
            out of the blue, in an instant, began in an instant, all at once]
          gradual: [insidious, gradual onset, built up, building]
        usual: {sudden: 0.45}
      severity:
        values:
          mild: [slight, moderate, 2/10, 3/10, 4/10, 5/10, low intensity]
          severe: [intense, excruciating, worst ever, 10/10, 9/10, 8/10, worst, worst of life,
            agonizing, unbearable, terrible, violent, 7/10, writhing, cried out, needing morphine,
            requiring morphine, needing opioids, high intensity, great intensity]
        usual: {severe: 0.3}
      course:
        values:
          episodic: [intermittent, recurrent, stable, brief, episodes, occasional, predictable,
            unchanged, same pattern, pain-free now, pain-free between episodes, attacks, bouts,
            spells, on and off, off and on, comes and goes, repeated, paroxysmal, fleeting,
            transient, momentary, self-limiting, waxing and waning, fixed threshold, same distance,
            same exertion, no recent change, no change in pattern, recurring, relapsing,
            minutes at a time, same frequency, same point, same threshold, self-limited,
            resolved spontaneously, resolved by itself, resolved on its own, lasting seconds,
            seconds long, relieved spontaneously, eased spontaneously]
          crescendo: [worsening, progressive, increasing, more frequent, accelerating, new-onset,
            lately worse, increasing in frequency, increasing frequency, more often, more severe,
            lasts longer, lasting longer, longer than usual, more easily provoked, recent onset,
            stuttering, unstable, dwindling threshold, threshold dropping, threshold falling,
            longer each time, longer and more intense, more intense episode,
            more frequent and severe, escalating, progressively worse, ever shorter distances,
            lower threshold, first ever, less exertion]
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
            eased by indomethacin, eased by colchicine, eased by diclofenac, eased by ketorolac,
            eased by anti-inflammatory, eased by loxoprofen, eased by anakinra]
          worse_with_nitrate: [worse with nitroglycerin, worse with nitrate, worse with GTN,
            worse after nitroglycerin, worse after nitrate]
        usual:
          nitroglycerin: 0.3
          antacid: 0.08
          anti_inflammatory: 0.02
          worse_with_nitrate: 0.01
      peak:
        values:
          at_onset: [maximal at onset, worst at onset, maximal from the start, worst at the start,
            instant, instantaneous, instant onset, in an instant, thunderclap,
            worst at the very first moment, peaked instantly, immediately maximal]
          building: [built up]
        usual: {at_onset: 0.04}
      spread:
        values:
          migrating: [migrated, migratory, travelled, travelling, moved down, moving down,
            descending, now in back, now in lower back, now in abdomen, migrated to back,
            migrated to abdomen, travelled down the spine]
          stationary: [not migrating, no migration]
        usual: {migrating: 0.02}
    causes:
      acute_myocardial_infarction:
        p: 0.72
        by: age
        at: {60: 0.76, 85: 0.48}
        scaled: {diabetes: 0.34}
        details:
          character: {pressure: 0.685, sharp: 0.085, tearing: 0.02, burning: 0.08, dull: 0.13}
          site: {central: 0.7, left: 0.22, right: 0.02, epigastric: 0.06}
          radiation: {left_arm: 0.3, both_arms: 0.12, jaw: 0.2, back: 0.06, nowhere: 0.31}
          breathing: {pleuritic: 0.035, not_pleuritic: 0.965}
          posture: {positional: 0.045, not_positional: 0.955}
          trigger: {exertion: 0.16, slight_effort: 0.14, rest: 0.67}
          onset: {sudden: 0.5}
          severity: {mild: 0.45}
          course: {episodic: 0.38, crescendo: 0.27, constant: 0.35}
          relief: {nitroglycerin: 0.55, none: 0.42}
      large_infarction:
        p: 0.6
        by: age
        at: {60: 0.63, 85: 0.35}
        scaled: {diabetes: 0.34}
        details:
          character: {pressure: 0.685, sharp: 0.085, tearing: 0.02, burning: 0.08, dull: 0.13}
          site: {central: 0.7, left: 0.22, right: 0.02, epigastric: 0.06}
          radiation: {left_arm: 0.18, both_arms: 0.21, jaw: 0.22, back: 0.06, nowhere: 0.32}
          breathing: {pleuritic: 0.035, not_pleuritic: 0.965}
          posture: {positional: 0.045, not_positional: 0.955}
          trigger: {exertion: 0.14, slight_effort: 0.06, rest: 0.76, meals: 0.025}
          onset: {sudden: 0.72, gradual: 0.28}
          severity: {mild: 0.26, severe: 0.74}
          course: {episodic: 0.13, crescendo: 0.18, constant: 0.69}
          relief: {none: 0.68, nitroglycerin: 0.3}
      unstable_angina:
        p: 0.93
        details:
          character: {pressure: 0.583, sharp: 0.1, tearing: 0.027, burning: 0.14, dull: 0.15}
          site: {central: 0.743, left: 0.19, right: 0.017, epigastric: 0.05}
          radiation: {left_arm: 0.3, both_arms: 0.07, jaw: 0.19, back: 0.052, nowhere: 0.378}
          breathing: {pleuritic: 0.046, not_pleuritic: 0.954}
          posture: {positional: 0.062, not_positional: 0.938}
          trigger: {exertion: 0.2, slight_effort: 0.27, rest: 0.5}
          onset: {sudden: 0.32, gradual: 0.68}
          severity: {mild: 0.65, severe: 0.35}
          course: {episodic: 0.45, crescendo: 0.465, constant: 0.085}
          relief: {nitroglycerin: 0.712, none: 0.26}
      stable_angina:
        p: 0.86
        scaled:
          chest_pain is exertion and chest_pain is rest: 0.04
          chest_pain is slight_effort: 0.15
          chest_pain is crescendo: 0.15
        details:
          character: {pressure: 0.68, sharp: 0.059, tearing: 0.012, burning: 0.089, dull: 0.16}
          site: {central: 0.774, left: 0.17, right: 0.02, epigastric: 0.036}
          radiation: {left_arm: 0.21, both_arms: 0.04, jaw: 0.13, back: 0.03, nowhere: 0.58}
          breathing: {pleuritic: 0.03}
          posture: {positional: 0.03}
          trigger: {exertion: 0.951, slight_effort: 0.021, rest: 0.013}
          onset: {sudden: 0.089, gradual: 0.911}
          severity: {mild: 0.84, severe: 0.16}
          relief: {nitroglycerin: 0.85, none: 0.13}
          course: {episodic: 0.886, crescendo: 0.084, constant: 0.03}
      coronary_spasm:
        p: 0.95
        details:
          character: {pressure: 0.722, sharp: 0.07, tearing: 0.02, burning: 0.078, dull: 0.11}
          site: {central: 0.656, left: 0.26, right: 0.02, epigastric: 0.064}
          radiation: {left_arm: 0.34, both_arms: 0.07, jaw: 0.17, back: 0.06, nowhere: 0.35}
          breathing: {pleuritic: 0.05}
          posture: {positional: 0.05}
          trigger: {rest: 0.9}
          course: {episodic: 0.8}
          relief: {nitroglycerin: 0.88, anti_inflammatory: 0.02, worse_with_nitrate: 0.01}
      takotsubo_cardiomyopathy:
        p: 0.67
        scaled:
          recent_surgery or seizure or brain_injury or major_trauma or ventilation or sepsis or stroke: 0.29
          emotional_stress or family_crisis: 2.5
        details:
          character: {pressure: 0.73, sharp: 0.07, tearing: 0.02, burning: 0.07, dull: 0.11}
          site: {central: 0.704, left: 0.22, right: 0.02, epigastric: 0.056}
          radiation: {left_arm: 0.28, both_arms: 0.07, jaw: 0.17, back: 0.056, nowhere: 0.414}
          breathing: {pleuritic: 0.05}
          posture: {positional: 0.05}
          trigger: {exertion: 0.1, slight_effort: 0.04, rest: 0.8}
          onset: {sudden: 0.71, gradual: 0.29}
          severity: {mild: 0.46, severe: 0.54}
          course: {episodic: 0.13, crescendo: 0.14, constant: 0.73}
      severe_aortic_stenosis:
        p: 0.32
        details:
          character: {pressure: 0.731, sharp: 0.054, burning: 0.065, dull: 0.14}
          site: {central: 0.72, left: 0.22, right: 0.02}
          radiation: {left_arm: 0.26, both_arms: 0.04, jaw: 0.14, back: 0.03, nowhere: 0.52}
          breathing: {pleuritic: 0.03}
          posture: {positional: 0.03}
          trigger: {exertion: 0.929, slight_effort: 0.034, rest: 0.018}
          onset: {sudden: 0.1}
          severity: {severe: 0.15}
          relief: {nitroglycerin: 0.85, none: 0.13}
          course: {episodic: 0.7, crescendo: 0.24}
      hypertrophic_cardiomyopathy:
        p: 0.28
        details:
          character: {pressure: 0.754, sharp: 0.061, burning: 0.065, dull: 0.11}
          site: {central: 0.72, left: 0.22, right: 0.02}
          radiation: {left_arm: 0.26, both_arms: 0.04, jaw: 0.14, back: 0.03, nowhere: 0.52}
          breathing: {pleuritic: 0.03}
          posture: {positional: 0.03}
          trigger:
            exertion: 0.912
            slight_effort: 0.044
            rest: 0.022
            meals: 0.011
            movement: 0.011
          onset: {sudden: 0.1}
          severity: {mild: 0.84, severe: 0.16}
          relief: {nitroglycerin: 0.25, none: 0.35, worse_with_nitrate: 0.37}
          course: {episodic: 0.7, crescendo: 0.24}
      pulmonary_hypertension:
        p: 0.16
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
          course: {episodic: 0.68, crescendo: 0.26, constant: 0.06}
      severe_aortic_regurgitation:
        p: 0.15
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
        p: 0.079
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
          course: {episodic: 0.73, crescendo: 0.21, constant: 0.06}
      myocardial_ischemia:
        p: 0.25
        details:
          character: {pressure: 0.735, sharp: 0.066, tearing: 0.019, burning: 0.07, dull: 0.11}
          site: {central: 0.67, left: 0.24, right: 0.02, epigastric: 0.07}
          radiation: {left_arm: 0.34, both_arms: 0.07, jaw: 0.17, back: 0.06, nowhere: 0.35}
          breathing: {pleuritic: 0.05}
          posture: {positional: 0.05}
          trigger: {exertion: 0.2, slight_effort: 0.037, rest: 0.603, meals: 0.05, movement: 0.11}
      rapid_atrial_fibrillation:
        p: 0.2
        details:
          character: {pressure: 0.72, sharp: 0.07, burning: 0.07, dull: 0.12}
          site: {central: 0.68, left: 0.24, right: 0.02}
          radiation: {left_arm: 0.34, both_arms: 0.07, jaw: 0.17, back: 0.06, nowhere: 0.35}
          breathing: {pleuritic: 0.05}
          posture: {positional: 0.05}
          trigger: {exertion: 0.24, slight_effort: 0.04, rest: 0.56, meals: 0.05, movement: 0.11}
          severity: {mild: 0.73, severe: 0.27}
      supraventricular_tachycardia:
        p: 0.22
        details:
          character: {pressure: 0.72, sharp: 0.07, burning: 0.07, dull: 0.12}
          site: {central: 0.68, left: 0.24, right: 0.02}
          radiation: {left_arm: 0.34, both_arms: 0.07, jaw: 0.17, back: 0.06, nowhere: 0.35}
          breathing: {pleuritic: 0.05}
          posture: {positional: 0.05}
      hypertensive_emergency:
        p: 0.21
        details:
          character: {pressure: 0.6, sharp: 0.12, tearing: 0.02, burning: 0.06}
          breathing: {pleuritic: 0.06}
      recent_myocardial_infarction:
        p: 0.33
        details:
          character: {pressure: 0.74, sharp: 0.07, tearing: 0.02, burning: 0.07, dull: 0.1}
          site: {central: 0.7, left: 0.22, right: 0.02, epigastric: 0.06}
          radiation: {left_arm: 0.34, both_arms: 0.07, jaw: 0.17, back: 0.06, nowhere: 0.35}
          breathing: {pleuritic: 0.046, not_pleuritic: 0.954}
          posture: {positional: 0.05}
      free_wall_rupture:
        p: 0.52
        details:
          onset: {sudden: 0.9}
          severity: {mild: 0.27, severe: 0.73}
          trigger: {rest: 0.9}
          course: {constant: 0.7}
          character: {pressure: 0.28, sharp: 0.334, tearing: 0.046, burning: 0.08, dull: 0.26}
          site: {central: 0.47, left: 0.35, right: 0.13, epigastric: 0.05}
          radiation: {left_arm: 0.17, both_arms: 0.02, jaw: 0.06, back: 0.097, nowhere: 0.643}
          breathing: {pleuritic: 0.28, not_pleuritic: 0.72}
          peak: {at_onset: 0.15}
      ventricular_septal_rupture:
        p: 0.18
        details:
          character: {pressure: 0.65, sharp: 0.12, tearing: 0.03, burning: 0.06}
          breathing: {pleuritic: 0.06}
          posture: {positional: 0.05}
          trigger: {rest: 0.85}
      pericarditis:
        p: 0.82
        details:
          character: {pressure: 0.18, sharp: 0.603, tearing: 0.013, burning: 0.014, dull: 0.19}
          site: {central: 0.795, left: 0.16, right: 0.02, epigastric: 0.025}
          radiation:
            left_arm: 0.26
            both_arms: 0.02
            jaw: 0.091
            back: 0.15
            shoulder_ridge: 0.19
            nowhere: 0.289
          trigger:
            exertion: 0.021
            slight_effort: 0.023
            rest: 0.713
            meals: 0.023
            movement: 0.22
          breathing: {pleuritic: 0.87}
          posture: {positional: 0.87}
          severity: {mild: 0.62, severe: 0.38}
          course: {episodic: 0.13, crescendo: 0.15, constant: 0.72}
          relief:
            nitroglycerin: 0.033
            antacid: 0.033
            none: 0.531
            anti_inflammatory: 0.37
            worse_with_nitrate: 0.033
          onset: {sudden: 0.32, gradual: 0.68}
      myocarditis:
        p: 0.089
        details:
          character: {pressure: 0.45, sharp: 0.38}
          site: {central: 0.62, left: 0.32}
          trigger: {exertion: 0.046, slight_effort: 0.05, rest: 0.804, meals: 0.05, movement: 0.05}
          breathing: {pleuritic: 0.3}
          posture: {positional: 0.22}
          course: {constant: 0.5}
          radiation: {left_arm: 0.18, both_arms: 0.02, jaw: 0.06, back: 0.08, nowhere: 0.65}
      pleurisy:
        p: 0.957
        details:
          character: {pressure: 0.069, sharp: 0.839, dull: 0.075}
          site: {central: 0.13, left: 0.592, right: 0.26, epigastric: 0.018}
          radiation:
            left_arm: 0.062
            both_arms: 0.018
            jaw: 0.018
            back: 0.1
            shoulder_ridge: 0.12
            nowhere: 0.682
          breathing: {pleuritic: 0.919, not_pleuritic: 0.081}
          trigger: {exertion: 0.11, slight_effort: 0.027, rest: 0.556, meals: 0.027, movement: 0.28}
          relief: {none: 0.5, anti_inflammatory: 0.4}
          posture: {positional: 0.16, not_positional: 0.84}
          onset: {sudden: 0.33, gradual: 0.67}
          course: {episodic: 0.37, crescendo: 0.18, constant: 0.45}
      pneumothorax:
        p: 0.82
        scaled: {copd or interstitial_lung_disease or ventilation: 0.25}
        details:
          character: {pressure: 0.19, sharp: 0.654, tearing: 0.013, burning: 0.013, dull: 0.13}
          site: {central: 0.1, left: 0.37, right: 0.512, epigastric: 0.018}
          radiation:
            left_arm: 0.1
            both_arms: 0.022
            jaw: 0.022
            back: 0.13
            shoulder_ridge: 0.13
            nowhere: 0.596
          breathing: {pleuritic: 0.89, not_pleuritic: 0.11}
          trigger: {rest: 0.6, movement: 0.25, exertion: 0.1}
          relief: {none: 0.88, anti_inflammatory: 0.02, worse_with_nitrate: 0.01}
          onset: {sudden: 0.93}
          severity: {mild: 0.67, severe: 0.33}
          course: {constant: 0.8}
          peak: {at_onset: 0.15}
      pulmonary_embolism:
        p: 0.16
        details:
          onset: {sudden: 0.66, gradual: 0.34}
          character: {pressure: 0.28, sharp: 0.39, tearing: 0.04, burning: 0.08, dull: 0.21}
          radiation: {left_arm: 0.17, both_arms: 0.02, jaw: 0.056, back: 0.075, nowhere: 0.669}
          trigger: {exertion: 0.23, slight_effort: 0.04, rest: 0.57, meals: 0.05, movement: 0.11}
          breathing: {pleuritic: 0.27, not_pleuritic: 0.73}
          posture: {positional: 0.18, not_positional: 0.82}
      pericardial_effusion:
        p: 0.17
        details:
          character: {pressure: 0.554, sharp: 0.17, tearing: 0.023, burning: 0.023, dull: 0.23}
          breathing: {pleuritic: 0.26, not_pleuritic: 0.74}
          posture: {positional: 0.4}
          site: {central: 0.49, left: 0.35, right: 0.11, epigastric: 0.05}
          radiation: {left_arm: 0.17, both_arms: 0.02, jaw: 0.056, back: 0.08, nowhere: 0.664}
          course: {episodic: 0.42, crescendo: 0.18, constant: 0.4}
      mitral_prolapse:
        p: 0.17
        details:
          character: {pressure: 0.046, sharp: 0.59, tearing: 0.047, burning: 0.047, dull: 0.27}
          course: {episodic: 0.85}
          site: {central: 0.48, left: 0.34, right: 0.13, epigastric: 0.05}
          trigger: {exertion: 0.18, slight_effort: 0.04, rest: 0.62, meals: 0.05, movement: 0.11}
          severity: {mild: 0.65, severe: 0.35}
      asthma_attack: {p: 0.34, details: {character: {pressure: 0.88}}}
      asthma:
        p: 0.18
        details:
          character: {pressure: 0.892, sharp: 0.027, tearing: 0.027, burning: 0.027, dull: 0.027}
          course: {episodic: 0.855, crescendo: 0.07, constant: 0.075}
          trigger:
            exertion: 0.32
            slight_effort: 0.027
            rest: 0.599
            meals: 0.027
            movement: 0.027
          relief: {none: 0.85}
          breathing: {pleuritic: 0.23, not_pleuritic: 0.77}
      lung_cancer:
        p: 0.13
        details: {character: {dull: 0.6, sharp: 0.2, pressure: 0.14}, onset: {sudden: 0.1}}
      panic_attack:
        p: 0.53
        details:
          course: {episodic: 0.75}
          trigger:
            exertion: 0.04
            slight_effort: 0.038
            rest: 0.846
            meals: 0.038
            movement: 0.038
          character: {pressure: 0.36, sharp: 0.3, tearing: 0.04, burning: 0.08, dull: 0.22}
      chest_wall_pain:
        p: 0.96
        details:
          character: {pressure: 0.11, sharp: 0.42, tearing: 0.03, burning: 0.03, dull: 0.41}
          site: {central: 0.3, left: 0.51, right: 0.17, epigastric: 0.02}
          trigger: {exertion: 0.047, slight_effort: 0.041, rest: 0.15, meals: 0.04, movement: 0.722}
          breathing: {pleuritic: 0.54, not_pleuritic: 0.46}
          posture: {positional: 0.16, not_positional: 0.84}
          relief: {none: 0.5, anti_inflammatory: 0.4}
          onset: {sudden: 0.16, gradual: 0.84}
          severity: {mild: 0.79, severe: 0.21}
          radiation: {left_arm: 0.17, both_arms: 0.018, jaw: 0.054, back: 0.051, nowhere: 0.698}
          course: {episodic: 0.39, crescendo: 0.16, constant: 0.45}
      reflux:
        p: 0.13
        details:
          character: {burning: 0.66, pressure: 0.17}
          site: {central: 0.6, left: 0.025, right: 0.025, epigastric: 0.35}
          trigger:
            exertion: 0.019
            slight_effort: 0.022
            rest: 0.35
            meals: 0.587
            movement: 0.022
          breathing: {pleuritic: 0.05}
          posture: {positional: 0.45}
          course: {episodic: 0.79, crescendo: 0.11, constant: 0.1}
          relief: {nitroglycerin: 0.15, antacid: 0.68, none: 0.14, anti_inflammatory: 0.02}
          onset: {sudden: 0.2}
          radiation: {left_arm: 0.17, both_arms: 0.02, jaw: 0.07, back: 0.08, nowhere: 0.65}
      cardiac_amyloidosis:
        p: 0.13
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
      hyperthyroidism: {p: 0.06, details: {course: {episodic: 0.4, crescendo: 0.2, constant: 0.4}}}
      infarct_like_myocarditis:
        p: 0.95
        details:
          character: {pressure: 0.6, sharp: 0.25, tearing: 0.01, burning: 0.05}
          site: {central: 0.696, left: 0.25, right: 0.027, epigastric: 0.027}
          trigger:
            exertion: 0.033
            slight_effort: 0.043
            rest: 0.838
            meals: 0.043
            movement: 0.043
          breathing: {pleuritic: 0.17, not_pleuritic: 0.83}
          posture: {positional: 0.16, not_positional: 0.84}
          course: {episodic: 0.28, crescendo: 0.25, constant: 0.47}
          radiation:
            left_arm: 0.33
            both_arms: 0.022
            jaw: 0.06
            back: 0.08
            shoulder_ridge: 0.011
            nowhere: 0.497
          onset: {sudden: 0.36, gradual: 0.64}
      hemopericardium:
        p: 0.42
        details:
          onset: {sudden: 0.85}
          character: {pressure: 0.327, sharp: 0.33, tearing: 0.043, burning: 0.08, dull: 0.22}
          breathing: {pleuritic: 0.28, not_pleuritic: 0.72}
          peak: {at_onset: 0.15}
      severe_myocarditis:
        p: 0.27
        details:
          character: {pressure: 0.33, sharp: 0.31, tearing: 0.04, burning: 0.08, dull: 0.24}
          trigger: {exertion: 0.18, slight_effort: 0.04, rest: 0.62, meals: 0.05, movement: 0.11}
          breathing: {pleuritic: 0.31, not_pleuritic: 0.69}
      high_left_atrial_pressure:
        p: 0.06
        details:
          character: {pressure: 0.729, sharp: 0.03, tearing: 0.03, burning: 0.031, dull: 0.18}
          breathing: {pleuritic: 0.06}
          severity: {severe: 0.1}
          site: {central: 0.51, left: 0.32, right: 0.12, epigastric: 0.05}
          radiation: {left_arm: 0.18, both_arms: 0.02, jaw: 0.06, back: 0.08, nowhere: 0.65}
      ventricular_tachycardia:
        p: 0.17
        details: {character: {pressure: 0.72, sharp: 0.07, tearing: 0.01, burning: 0.06}}
      heart_block:
        p: 0.07
        details:
          character: {pressure: 0.37, sharp: 0.3, tearing: 0.04, burning: 0.08, dull: 0.21}
          trigger: {exertion: 0.25, slight_effort: 0.04, rest: 0.55, meals: 0.05, movement: 0.11}
      cardiac_tamponade:
        p: 0.11
        details:
          character: {pressure: 0.35, sharp: 0.33, tearing: 0.04, burning: 0.08, dull: 0.2}
          site: {central: 0.51, left: 0.32, right: 0.12, epigastric: 0.05}
      constrictive_pericarditis:
        p: 0.13
        details: {breathing: {pleuritic: 0.27, not_pleuritic: 0.73}}
      papillary_muscle_rupture:
        p: 0.15
        details:
          character: {pressure: 0.65, sharp: 0.12, tearing: 0.03, burning: 0.06}
          breathing: {pleuritic: 0.06}
          posture: {positional: 0.05}
          trigger: {rest: 0.85}
      massive_pulmonary_embolism:
        p: 0.15
        details:
          character: {pressure: 0.55}
          site: {central: 0.7}
          onset: {sudden: 0.8}
          trigger: {exertion: 0.24, slight_effort: 0.04, rest: 0.56, meals: 0.05, movement: 0.11}
          breathing: {pleuritic: 0.23, not_pleuritic: 0.77}
      hypertensive_heart_disease:
        p: 0.13
        details:
          character: {pressure: 0.66, sharp: 0.09, tearing: 0.01, burning: 0.06}
          trigger:
            exertion: 0.67
            slight_effort: 0.079
            rest: 0.082
            meals: 0.087
            movement: 0.082
          radiation: {left_arm: 0.17, both_arms: 0.02, jaw: 0.054, back: 0.08, nowhere: 0.666}
          onset: {sudden: 0.4, gradual: 0.6}
          severity: {mild: 0.73, severe: 0.27}
      pheochromocytoma: {p: 0.24, details: {character: {pressure: 0.6}, course: {episodic: 0.75}}}
      anaphylaxis: {p: 0.24, details: {character: {pressure: 0.85}}}
      copd_exacerbation:
        p: 0.2
        details:
          character: {pressure: 0.75, sharp: 0.09, tearing: 0.01, burning: 0.04}
          site: {central: 0.49, left: 0.32, right: 0.14, epigastric: 0.05}
      aortic_aneurysm:
        p: 0.055
        details: {character: {dull: 0.6, sharp: 0.2, pressure: 0.14}, onset: {sudden: 0.1}}
      painful_dissection:
        p: 0.8
        details:
          character: {pressure: 0.16, sharp: 0.36, tearing: 0.405, burning: 0.032, dull: 0.043}
          site: {central: 0.737, left: 0.16, right: 0.048, epigastric: 0.055}
          radiation:
            left_arm: 0.037
            both_arms: 0.014
            jaw: 0.14
            back: 0.645
            shoulder_ridge: 0.014
            nowhere: 0.15
          trigger: {exertion: 0.15, slight_effort: 0.06, rest: 0.66, meals: 0.05}
          breathing: {pleuritic: 0.08}
          posture: {positional: 0.047, not_positional: 0.953}
          onset: {sudden: 0.931, gradual: 0.069}
          severity: {mild: 0.13, severe: 0.87}
          course: {episodic: 0.12, crescendo: 0.082, constant: 0.798}
          relief: {none: 0.88, anti_inflammatory: 0.02, worse_with_nitrate: 0.01}
          peak: {at_onset: 0.35}
          spread: {migrating: 0.2}
      endocarditis: {p: 0.07, details: {breathing: {pleuritic: 0.5}}}
      acute_pneumonitis: {p: 0.12, details: {breathing: {pleuritic: 0.6}}}
  back_pain:
    name: Back pain
    synonyms: [upper back pain, interscapular pain, flank pain, low back pain, loin pain,
      pain between shoulder blades, lumbago, dorsalgia, mid-back pain, spinal pain]
    section: symptoms
    silence: 0.4
    prior: 0.014
    details:
      character:
        values:
          tearing: [ripping, searing, splitting]
          sharp: [stabbing, knife-like, piercing]
          dull: [aching]
        usual: {tearing: 0.01, sharp: 0.3}
      onset:
        values:
          sudden: [abrupt, acute, worst at onset, maximal at onset, instant, instantaneous,
            instantly, in an instant, thunderclap]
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
          interscapular: [upper, between shoulder blades, between scapulae, scapula,
            between the shoulders, dorsal]
          flank: [loin, costovertebral]
          low: [lower, lumbar, lumbago]
        usual: {interscapular: 0.2, flank: 0.25}
      trigger:
        values: {exertion: [on exertion, eased by rest], rest: [at rest]}
        usual: {exertion: 0.05}
      spread:
        values:
          migrating: [migrated, migratory, travelled, travelling, moving down, moving downward,
            descending]
          stationary: [not migrating]
        usual: {migrating: 0.02}
      breathing:
        values:
          pleuritic: [on inspiration, worse with breathing, worse on inspiration,
            worse with coughing, with each breath, on breathing]
          not_pleuritic: [not pleuritic, unrelated to breathing]
        usual: {pleuritic: 0.08}
    causes:
      urinary_infection:
        p: 0.13
        details:
          site: {interscapular: 0.11, flank: 0.77, low: 0.12}
          onset: {sudden: 0.16, gradual: 0.84}
          severity: {mild: 0.77, severe: 0.23}
      pancreatitis:
        p: 0.33
        details:
          onset: {sudden: 0.22, gradual: 0.78}
          severity: {mild: 0.77, severe: 0.23}
          site: {interscapular: 0.19, flank: 0.28, low: 0.53}
      myeloma: {p: 0.47, details: {site: {low: 0.7}, onset: {sudden: 0.23, gradual: 0.77}}}
      endocarditis: {p: 0.082, details: {site: {low: 0.7}}}
      acute_myocardial_infarction:
        p: 0.063
        details:
          site: {interscapular: 0.909, flank: 0.045, low: 0.046}
          onset: {sudden: 0.27, gradual: 0.73}
          trigger: {exertion: 0.2}
      hemorrhage:
        p: 0.081
        details: {site: {interscapular: 0.07, flank: 0.58, low: 0.35}, onset: {sudden: 0.7}}
      systemic_embolism: {p: 0.092, details: {site: {flank: 0.85}, onset: {sudden: 0.85}}}
      unstable_angina: {p: 0.045, details: {site: {interscapular: 0.9}, trigger: {exertion: 0.5}}}
      stable_angina: {p: 0.026, details: {site: {interscapular: 0.9}, trigger: {exertion: 0.95}}}
      recent_myocardial_infarction: {p: 0.037, details: {site: {interscapular: 0.9}}}
      pleurisy:
        p: 0.08
        details:
          site: {interscapular: 0.34, flank: 0.56, low: 0.1}
          character: {sharp: 0.75}
          onset: {sudden: 0.23, gradual: 0.77}
          severity: {mild: 0.72, severe: 0.28}
          breathing: {pleuritic: 0.85}
      pneumothorax:
        p: 0.08
        details:
          site: {interscapular: 0.8}
          onset: {sudden: 0.9}
          character: {tearing: 0.02, sharp: 0.8}
          breathing: {pleuritic: 0.85}
      aortic_aneurysm: {p: 0.074, details: {onset: {sudden: 0.23, gradual: 0.77}}}
      nephrotic_syndrome:
        p: 0.069
        details: {site: {interscapular: 0.067, flank: 0.866, low: 0.067}}
      acute_kidney_injury:
        p: 0.054
        details: {site: {flank: 0.8}, onset: {sudden: 0.2, gradual: 0.8}}
      inflammatory_arthritis: {p: 0.12, details: {site: {low: 0.85}}}
      painful_dissection:
        p: 0.48
        details:
          character: {tearing: 0.43, sharp: 0.47, dull: 0.1}
          onset: {sudden: 0.939, gradual: 0.061}
          severity: {severe: 0.9}
          site: {interscapular: 0.64, flank: 0.14, low: 0.22}
          trigger: {exertion: 0.047, rest: 0.953}
          spread: {migrating: 0.3}
      pulmonary_infarction:
        p: 0.12
        details: {site: {interscapular: 0.3, flank: 0.6}, breathing: {pleuritic: 0.85}}
      pericarditis: {p: 0.05, details: {site: {interscapular: 0.9}, breathing: {pleuritic: 0.8}}}
      osteoarthritis: {p: 0.12, details: {site: {low: 0.8}}}
      osteoporosis: 0.1
      spondyloarthritis: {p: 0.5, details: {site: {low: 0.85}}}
      metastatic_cancer: 0.12
  arm_or_jaw_pain:
    name: "Arm, neck or jaw pain"
    synonyms: [arm pain, left arm pain, jaw pain, neck pain, shoulder pain, left arm numbness,
      arm numbness, throat tightness, arm heaviness, mandibular pain, shoulder tip pain,
      trapezius pain, forearm pain]
    section: symptoms
    silence: 0.1
    prior: 0.0098
    details:
      trigger:
        values:
          exertion: [exertional, on exertion, on walking, eased by rest, blocks, eased by stopping]
          rest: [at rest, at night, woke]
        usual: {exertion: 0.06}
      site:
        values:
          jaw: [throat, mandibular, teeth]
          arm: [forearm]
          shoulder: [trapezius]
          neck: [cervical, nape]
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
      breathing:
        values:
          pleuritic: [on inspiration, worse with breathing, worse on inspiration,
            worse with coughing, with each breath, on breathing]
          not_pleuritic: [not pleuritic, unrelated to breathing]
        usual: {pleuritic: 0.08}
      onset: {values: {sudden: [abrupt, instant], gradual: [insidious]}, usual: {sudden: 0.2}}
    causes:
      acute_myocardial_infarction:
        p: 0.19
        details:
          site: {jaw: 0.3, arm: 0.39, shoulder: 0.21, neck: 0.1}
          trigger: {exertion: 0.2}
          onset: {sudden: 0.5}
      unstable_angina:
        p: 0.18
        details:
          trigger: {exertion: 0.39, rest: 0.61}
          site: {jaw: 0.3, arm: 0.398, shoulder: 0.22, neck: 0.082}
          course: {episodic: 0.45, crescendo: 0.45, constant: 0.1}
          relief: {nitroglycerin: 0.8}
      stable_angina:
        p: 0.23
        details:
          trigger: {exertion: 0.95}
          site: {jaw: 0.35, arm: 0.389, shoulder: 0.18, neck: 0.081}
          course: {episodic: 0.88}
          relief: {nitroglycerin: 0.8}
      pericarditis:
        p: 0.08
        details:
          site: {jaw: 0.065, arm: 0.077, shoulder: 0.618, neck: 0.24}
          breathing: {pleuritic: 0.75}
      takotsubo_cardiomyopathy:
        p: 0.066
        details: {site: {jaw: 0.37, arm: 0.35, shoulder: 0.18, neck: 0.1}}
      recent_myocardial_infarction:
        p: 0.11
        details: {site: {jaw: 0.28, arm: 0.44, shoulder: 0.18, neck: 0.1}}
      coronary_spasm: {p: 0.11, details: {relief: {nitroglycerin: 0.8}}}
      pneumothorax:
        p: 0.091
        details:
          site: {jaw: 0.072, arm: 0.072, shoulder: 0.778, neck: 0.078}
          breathing: {pleuritic: 0.75}
          onset: {sudden: 0.92}
      pleurisy:
        p: 0.11
        details:
          site: {jaw: 0.042, arm: 0.042, shoulder: 0.876, neck: 0.04}
          breathing: {pleuritic: 0.75}
      anaphylaxis: {p: 0.3, details: {site: {jaw: 0.95}}}
      hyperthyroidism: {p: 0.035, details: {site: {neck: 0.8}}}
      painful_dissection:
        p: 0.23
        details: {site: {jaw: 0.411, arm: 0.17, shoulder: 0.099, neck: 0.32}, onset: {sudden: 0.92}}
      infarct_like_myocarditis: {p: 0.15, details: {site: {jaw: 0.25, arm: 0.45, shoulder: 0.2}}}
      hemorrhage: {p: 0.06, details: {site: {shoulder: 0.9}}}
      severe_aortic_stenosis: {p: 0.03, details: {trigger: {exertion: 0.95}}}
      myocardial_ischemia: 0.03
      chest_wall_pain: {p: 0.08, details: {site: {shoulder: 0.6}}}
      polymyalgia: {p: 0.5, details: {site: {shoulder: 0.7}}}
  autonomic_symptoms:
    name: "Sweating, nausea or pallor with an attack"
    section: symptoms
    silence: 0
    masks: [sweating, nausea, vomiting]
    prior: 0.004
    causes:
      acute_myocardial_infarction: 0.25
      unstable_angina: 0.15
      coronary_spasm: 0.25
      takotsubo_cardiomyopathy: 0.25
      infarct_like_myocarditis: 0.2
      painful_dissection: 0.3
      massive_pulmonary_embolism: 0.25
      vasovagal_syncope: 0.6
      ventricular_tachycardia: 0.25
      supraventricular_tachycardia: 0.1
      rapid_atrial_fibrillation: 0.06
      heart_block: 0.08
      free_wall_rupture: 0.3
      pulmonary_edema: 0.15
      tissue_hypoperfusion: 0.2
      panic_attack: 0.4
      pheochromocytoma: 0.6
      pericarditis: 0.04
      recent_myocardial_infarction: 0.08
      large_infarction: 0.35
  heartburn:
    name: Heartburn
    synonyms: [acid regurgitation, indigestion, sour taste, belching, dyspepsia, water brash,
      waterbrash, acid taste, bitter taste, pyrosis, burping, eructation, food regurgitation]
    section: symptoms
    importance: minor
    prior: 0.013
    causes:
      reflux: 0.68
      connective_tissue_disease: 0.3
      inferior_infarction: 0.071
      recent_myocardial_infarction: 0.091
      acute_myocardial_infarction: 0.038
      unstable_angina: 0.054
      peptic_ulcer: 0.3
    silence: 0.29

  # Breathing
  dyspnea:
    name: Dyspnea
    synonyms: [shortness of breath, short of breath, SOB, breathlessness, breathless,
      difficulty breathing, trouble breathing, air hunger, winded, puffed, dyspnoeic]
    section: symptoms
    silence: 0.44
    prior: 0.021
    details:
      effort:
        values:
          exertion: [exertional, on exertion, with exertion, on effort, with exercise, on walking,
            climbing stairs, with activity, NYHA II, NYHA II-III, NYHA I-II, blocks, meters, metres,
            yards, mile, eased by rest, NYHA I, NYHA 2, NYHA class 2, mMRC 1, mMRC 2, WHO II,
            WHO class II, functional class II, while dancing, on slopes, on brisk walking,
            climbing ladders, km, grade II, class II]
          slight_effort: [minimal effort, minimal exertion, mild exertion, NYHA III, NYHA III-IV,
            severe on exertion, on dressing, on showering, on bathing, on talking, NYHA 3, mMRC 3,
            mMRC 4, WHO class III, functional class III, less exertion, brushing hair,
            walking to toilet, walking to bathroom, grade III, class III, going to bathroom,
            going to toilet]
          rest: [at rest, resting, NYHA IV, severe, NYHA 4, WHO class IV, functional class IV,
            all the time, extreme, grade IV, class IV]
        usual: {exertion: 0.52, slight_effort: 0.17}
      onset:
        values:
          sudden: [abrupt, acute, sudden-onset, acute-onset, instant, out of the blue]
          gradual: [progressive, worsening, increasing, insidious, chronic, slowly worse,
            gradually worse, steadily worse, creeping, slowly progressive, longstanding,
            worse than usual]
          episodic: [intermittent, episodes, recurrent, attacks, spells, on and off, comes and goes,
            paroxysms, variable, varies day to day, bouts]
        usual: {sudden: 0.2, gradual: 0.7}
    causes:
      high_left_atrial_pressure:
        p: 0.79
        details:
          effort: {exertion: 0.75, slight_effort: 0.14, rest: 0.11}
          onset: {sudden: 0.2, gradual: 0.753, episodic: 0.047}
      pulmonary_congestion:
        p: 0.68
        details:
          effort: {exertion: 0.53, slight_effort: 0.27, rest: 0.2}
          onset: {sudden: 0.3, gradual: 0.666, episodic: 0.034}
      pulmonary_edema:
        p: 0.91
        details:
          effort: {rest: 0.78, slight_effort: 0.13}
          onset: {sudden: 0.763, gradual: 0.22, episodic: 0.017}
      chronic_heart_failure:
        p: 0.32
        details:
          effort: {exertion: 0.64, slight_effort: 0.23, rest: 0.13}
          onset: {sudden: 0.05, gradual: 0.89}
      low_cardiac_output:
        p: 0.23
        details:
          effort: {exertion: 0.56, slight_effort: 0.16, rest: 0.28}
          onset: {sudden: 0.16, gradual: 0.74, episodic: 0.1}
      right_heart_failure:
        p: 0.22
        details:
          effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}
          onset: {sudden: 0.05, gradual: 0.89}
      hypoxemia:
        p: 0.3
        details:
          effort: {exertion: 0.41, slight_effort: 0.22, rest: 0.37}
          onset: {sudden: 0.11, gradual: 0.801, episodic: 0.089}
      pulmonary_embolism:
        p: 0.6
        details:
          effort: {exertion: 0.43, slight_effort: 0.17, rest: 0.4}
          onset: {sudden: 0.78, gradual: 0.2, episodic: 0.02}
      pneumothorax:
        p: 0.74
        details:
          effort: {exertion: 0.22, slight_effort: 0.2, rest: 0.58}
          onset: {sudden: 0.892, gradual: 0.055, episodic: 0.053}
      pneumonia:
        p: 0.43
        details:
          onset: {sudden: 0.14, gradual: 0.84}
          effort: {exertion: 0.58, slight_effort: 0.15, rest: 0.27}
      ards:
        p: 0.91
        details:
          effort: {exertion: 0.22, slight_effort: 0.2, rest: 0.58}
          onset: {sudden: 0.4, gradual: 0.58}
      asthma_attack:
        p: 0.93
        details:
          effort: {exertion: 0.22, slight_effort: 0.2, rest: 0.58}
          onset: {sudden: 0.54, gradual: 0.26, episodic: 0.2}
      asthma:
        p: 0.4
        details:
          onset: {sudden: 0.12, gradual: 0.12, episodic: 0.76}
          effort: {exertion: 0.42, slight_effort: 0.19, rest: 0.39}
      copd_exacerbation:
        p: 0.92
        details:
          effort: {exertion: 0.3, slight_effort: 0.3}
          onset: {sudden: 0.095, gradual: 0.85, episodic: 0.055}
      copd:
        p: 0.52
        details:
          effort: {exertion: 0.69, slight_effort: 0.2, rest: 0.11}
          onset: {sudden: 0.05, gradual: 0.8}
      interstitial_lung_disease:
        p: 0.91
        details:
          effort: {exertion: 0.72, slight_effort: 0.16, rest: 0.12}
          onset: {sudden: 0.05, gradual: 0.89}
      pulmonary_hypertension:
        p: 0.87
        details:
          effort: {exertion: 0.71, slight_effort: 0.18, rest: 0.11}
          onset: {sudden: 0.05, gradual: 0.89}
      cor_pulmonale:
        p: 0.59
        details:
          effort: {exertion: 0.75, slight_effort: 0.15, rest: 0.1}
          onset: {sudden: 0.05, gradual: 0.89}
      pleural_effusion:
        p: 0.35
        details:
          effort: {exertion: 0.47, slight_effort: 0.18, rest: 0.35}
          onset: {sudden: 0.18, gradual: 0.72, episodic: 0.1}
      bronchiectasis: 0.38
      lung_cancer: {p: 0.31, details: {effort: {exertion: 0.5, slight_effort: 0.17, rest: 0.33}}}
      obesity_hypoventilation:
        p: 0.6
        details: {onset: {sudden: 0.19, gradual: 0.71, episodic: 0.1}}
      cardiac_tamponade:
        p: 0.81
        details: {effort: {exertion: 0.43, slight_effort: 0.22, rest: 0.35}}
      pericardial_effusion:
        p: 0.51
        details:
          effort: {exertion: 0.779, slight_effort: 0.13, rest: 0.091}
          onset: {sudden: 0.05, gradual: 0.89}
      constrictive_pericarditis:
        p: 0.7
        details:
          effort: {exertion: 0.772, slight_effort: 0.14, rest: 0.088}
          onset: {sudden: 0.05, gradual: 0.89}
      pericarditis: {p: 0.17, details: {effort: {exertion: 0.47, slight_effort: 0.18, rest: 0.35}}}
      myocarditis: {p: 0.17, details: {effort: {exertion: 0.54, slight_effort: 0.17, rest: 0.29}}}
      takotsubo_cardiomyopathy:
        p: 0.12
        details:
          effort: {exertion: 0.22, slight_effort: 0.2, rest: 0.58}
          onset: {sudden: 0.72, gradual: 0.22}
      acute_myocardial_infarction:
        p: 0.22
        details:
          effort: {exertion: 0.35, slight_effort: 0.22}
          onset: {sudden: 0.55, gradual: 0.35}
      unstable_angina:
        p: 0.1
        details:
          effort: {exertion: 0.47, slight_effort: 0.19, rest: 0.34}
          onset: {sudden: 0.2, gradual: 0.65, episodic: 0.15}
      stable_angina:
        p: 0.2
        details:
          effort: {exertion: 0.759, slight_effort: 0.15, rest: 0.091}
          onset: {sudden: 0.05, gradual: 0.65}
      aortic_dissection:
        p: 0.11
        details: {effort: {exertion: 0.2, slight_effort: 0.2, rest: 0.6}, onset: {sudden: 0.85}}
      severe_aortic_stenosis:
        p: 0.5
        details:
          effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}
          onset: {sudden: 0.05, gradual: 0.89}
      severe_aortic_regurgitation:
        p: 0.53
        details:
          effort: {exertion: 0.771, slight_effort: 0.14, rest: 0.089}
          onset: {sudden: 0.05, gradual: 0.89}
      severe_mitral_regurgitation:
        p: 0.53
        details:
          effort: {exertion: 0.768, slight_effort: 0.14, rest: 0.092}
          onset: {sudden: 0.05, gradual: 0.89}
      mitral_stenosis:
        p: 0.5
        details:
          effort: {exertion: 0.76, slight_effort: 0.14, rest: 0.1}
          onset: {sudden: 0.05, gradual: 0.89}
      hypertrophic_cardiomyopathy:
        p: 0.53
        details:
          effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}
          onset: {sudden: 0.05, gradual: 0.8}
      hypertensive_heart_disease:
        p: 0.35
        details:
          effort: {exertion: 0.67, slight_effort: 0.21, rest: 0.12}
          onset: {sudden: 0.05, gradual: 0.89}
      atrial_septal_defect:
        p: 0.5
        details:
          effort: {exertion: 0.68, slight_effort: 0.2, rest: 0.12}
          onset: {sudden: 0.05, gradual: 0.89}
      ventricular_septal_defect:
        p: 0.14
        details:
          effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}
          onset: {sudden: 0.05, gradual: 0.89}
      pulmonic_stenosis:
        p: 0.4
        details:
          effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}
          onset: {sudden: 0.05, gradual: 0.89}
      mitral_prolapse: 0.11
      ventricular_septal_rupture:
        p: 0.51
        details:
          effort: {exertion: 0.26, slight_effort: 0.2, rest: 0.54}
          onset: {sudden: 0.72, gradual: 0.22}
      endocarditis: 0.14
      rapid_atrial_fibrillation:
        p: 0.37
        details: {onset: {sudden: 0.18, gradual: 0.72, episodic: 0.1}}
      atrial_flutter:
        p: 0.37
        details: {effort: {exertion: 0.48, slight_effort: 0.18, rest: 0.34}}
      supraventricular_tachycardia: {p: 0.33, details: {onset: {sudden: 0.5, episodic: 0.4}}}
      ventricular_tachycardia: {p: 0.31, details: {onset: {sudden: 0.5, episodic: 0.4}}}
      heart_block: {p: 0.35, details: {effort: {exertion: 0.61, slight_effort: 0.14, rest: 0.25}}}
      anemia:
        p: 0.63
        details:
          effort: {exertion: 0.752, slight_effort: 0.16, rest: 0.088}
          onset: {sudden: 0.05, gradual: 0.89}
      hyperthyroidism:
        p: 0.26
        details:
          effort: {exertion: 0.772, slight_effort: 0.14, rest: 0.088}
          onset: {sudden: 0.05, gradual: 0.89}
      overt_hypothyroidism:
        p: 0.24
        details:
          effort: {exertion: 0.77, slight_effort: 0.14, rest: 0.09}
          onset: {sudden: 0.05, gradual: 0.89}
      metabolic_acidosis_state:
        p: 0.3
        details:
          effort: {exertion: 0.45, slight_effort: 0.19, rest: 0.36}
          onset: {sudden: 0.15, gradual: 0.759, episodic: 0.091}
      uremia: 0.22
      ascites_state: 0.17
      obesity:
        p: 0.03
        details:
          effort: {exertion: 0.68, slight_effort: 0.2, rest: 0.12}
          onset: {sudden: 0.05, gradual: 0.89}
      panic_attack:
        p: 0.73
        details:
          effort: {exertion: 0.18, slight_effort: 0.2, rest: 0.62}
          onset: {sudden: 0.5, episodic: 0.45}
      anaphylaxis:
        p: 0.7
        details: {effort: {exertion: 0.22, slight_effort: 0.2, rest: 0.58}, onset: {sudden: 0.95}}
      severe_myocarditis:
        p: 0.48
        details:
          effort: {exertion: 0.58, slight_effort: 0.16, rest: 0.26}
          onset: {sudden: 0.22, gradual: 0.68, episodic: 0.1}
      large_ventricular_septal_defect:
        p: 0.73
        details:
          effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}
          onset: {sudden: 0.05, gradual: 0.89}
      severe_tricuspid_regurgitation:
        p: 0.26
        details:
          effort: {exertion: 0.7, slight_effort: 0.19, rest: 0.11}
          onset: {sudden: 0.05, gradual: 0.89}
      hfpef:
        p: 0.6
        details:
          effort: {exertion: 0.71, slight_effort: 0.18, rest: 0.11}
          onset: {sudden: 0.05, gradual: 0.8}
      myxedema_coma: 0.25
      pheochromocytoma: {p: 0.24, details: {onset: {sudden: 0.5, episodic: 0.4}}}
      atrial_myxoma: 0.37
      prosthetic_valve_failure: 0.5
      high_output_failure: {p: 0.61, details: {onset: {sudden: 0.22, gradual: 0.68, episodic: 0.1}}}
      sepsis:
        p: 0.29
        details:
          effort: {exertion: 0.56, slight_effort: 0.17, rest: 0.27}
          onset: {sudden: 0.14, gradual: 0.774, episodic: 0.086}
      tuberculosis: 0.28
      nephrotic_syndrome: 0.18
      sick_sinus_syndrome: 0.2
      fibrillating_now:
        p: 0.1
        details: {effort: {exertion: 0.5, slight_effort: 0.17, rest: 0.33}}
      free_wall_rupture: {p: 0.23, details: {onset: {sudden: 0.85}}}
      right_ventricular_infarction:
        p: 0.2
        details: {effort: {exertion: 0.54, slight_effort: 0.17, rest: 0.29}}
      patent_ductus_arteriosus: 0.35
      right_to_left_atrial_shunt: 0.6
      acute_mitral_regurgitation:
        p: 0.6
        details:
          effort: {exertion: 0.25, slight_effort: 0.2}
          onset: {sudden: 0.72, gradual: 0.25}
      acute_aortic_regurgitation:
        p: 0.45
        details:
          effort: {exertion: 0.25, slight_effort: 0.2}
          onset: {sudden: 0.72, gradual: 0.25}
      chronic_thromboembolic_disease:
        p: 0.4
        details: {effort: {exertion: 0.75}, onset: {sudden: 0.05, gradual: 0.88}}
      opportunistic_pneumonia:
        p: 0.85
        details:
          effort: {exertion: 0.55, slight_effort: 0.22}
          onset: {sudden: 0.05, gradual: 0.92}
      acute_pneumonitis:
        p: 0.5
        details:
          effort: {exertion: 0.45, slight_effort: 0.22}
          onset: {sudden: 0.2, gradual: 0.72}
  orthopnea:
    name: Orthopnea
    synonyms: [cannot lie flat, unable to lie flat, sleeps sitting up, sleeps in a chair,
      sleeps propped up, dyspnea lying flat, dyspnea when supine, two-pillow orthopnea,
      three-pillow orthopnea, bendopnea]
    section: symptoms
    silence: 0.19
    masks: [dyspnea, nocturnal_dyspnea]
    prior: 0.023
    causes:
      high_left_atrial_pressure: 0.21
      pulmonary_congestion: 0.4
      pericardial_effusion: 0.23
      cardiac_tamponade: 0.22
      constrictive_pericarditis: 0.13
      copd_exacerbation: 0.35
      copd: 0.17
      asthma_attack: 0.27
      pleural_effusion: 0.11
      ascites_state: 0.11
      obesity_hypoventilation: 0.31
      pulmonary_hypertension: 0.08
      obesity: 0.04
      hypoxemia: 0.092
      asthma: 0.071
      pericarditis: 0.06
      severe_myocarditis: 0.13
  nocturnal_dyspnea:
    name: Paroxysmal nocturnal dyspnea
    synonyms: [PND, nocturnal dyspnea, wakes breathless, waking up breathless,
      wakes at night short of breath, night-time dyspnea, wakes gasping]
    section: symptoms
    silence: 0.53
    masks: [dyspnea]
    prior: 0.013
    causes:
      high_left_atrial_pressure: {p: 0.068, onset: "3 days"}
      pulmonary_congestion: {p: 0.086, onset: "3 days"}
      asthma: 0.36
      copd: 0.14
      sleep_apnea: 0.13
      copd_exacerbation: 0.15
      reflux: 0.046
      anxiety_disorder: 0.04
      chronic_heart_failure: {p: 0.54, when: [high_left_atrial_pressure], onset: "3 days"}
  platypnea:
    name: Breathless or hypoxic when upright
    synonyms: [platypnea, orthodeoxia, platypnea-orthodeoxia, dyspnea worse when upright,
      desaturation when upright]
    section: symptoms
    silence: 0.3
    prior: 0.00023
    causes: {cirrhosis: 0.02, right_to_left_atrial_shunt: 0.55}
  variable_breathing:
    name: Breathing that varies with triggers
    synonyms: [symptoms worse at night, symptoms at night, nocturnal symptoms,
      symptoms worse in spring, symptoms worse in winter, worse in cold air, worse around cats,
      worse around pets, worse with dust, symptoms improve on holiday, better away from work,
      symptoms after exercise, symptom-free between episodes, better on weekends]
    section: symptoms
    silence: 0.21
    prior: 0.0033
    causes:
      asthma: 0.74
      copd: 0.12
      asthma_attack: 0.3
      interstitial_lung_disease: {p: 0.04, scaled: {bird_exposure or dust_exposure: 6}}
      acute_pneumonitis: 0.25
  inhaler_response:
    name: Relief with a bronchodilator
    synonyms: [relieved by inhaler, eased by albuterol, improves with albuterol]
    section: symptoms
    silence: 0.068
    prior: 0.002
    causes:
      asthma: 0.42
      asthma_attack: 0.4
      copd_exacerbation: 0.25
      copd: 0.15
  exercise_intolerance:
    name: Reduced exercise tolerance
    synonyms: [exercise intolerance, decreased exercise tolerance, reduced exercise capacity,
      effort intolerance, poor exercise tolerance, functional decline]
    section: symptoms
    importance: minor
    silence: 0.085
    prior: 0.045
    causes:
      chronic_heart_failure: 0.69
      low_cardiac_output: 0.5
      pulmonary_hypertension: 0.6
      copd: 0.4
      interstitial_lung_disease: 0.5
      anemia: 0.53
      severe_aortic_stenosis: 0.5
      hypertrophic_cardiomyopathy: 0.4
      atrial_septal_defect: 0.5
      heart_block: 0.55
      fibrillating_now: 0.24
      constrictive_pericarditis: 0.5
      overt_hypothyroidism: 0.3
      stable_angina: 0.3
      large_ventricular_septal_defect: 0.7
      high_left_atrial_pressure: 0.27
      restrictive_cardiomyopathy: 0.35
      pulmonary_embolism: 0.15
      severe_mitral_regurgitation: 0.35
      severe_aortic_regurgitation: 0.35
      mitral_stenosis: 0.4
      severe_tricuspid_regurgitation: 0.35
      myocarditis: 0.19
      hyperthyroidism: 0.2
      sick_sinus_syndrome: 0.35
      pericardial_effusion: 0.21
      asthma: 0.1
      endocarditis: 0.12
      pulmonic_stenosis: 0.3
  cough:
    name: Cough
    synonyms: [coughing]
    section: symptoms
    silence: 0.64
    prior: 0.022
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
            in bed, early morning, at dawn, before dawn]
          morning: [daily, chronic, smoker's, winter, every winter, most mornings, usual,
            longstanding]
          any_time: [persistent]
        usual: {nocturnal: 0.2, morning: 0.25}
    causes:
      copd_exacerbation: {p: 0.87, details: {sputum: {dry: 0.14, productive: 0.86}}}
      copd:
        p: 0.53
        details:
          sputum: {dry: 0.21, productive: 0.79}
          pattern: {nocturnal: 0.12, morning: 0.75, any_time: 0.13}
      asthma:
        p: 0.57
        details:
          sputum: {dry: 0.73, productive: 0.27}
          pattern: {nocturnal: 0.74, morning: 0.13, any_time: 0.13}
      asthma_attack:
        p: 0.6
        details: {sputum: {dry: 0.69, productive: 0.31}, pattern: {nocturnal: 0.5}}
      interstitial_lung_disease:
        p: 0.72
        details: {sputum: {dry: 0.9}, pattern: {nocturnal: 0.21, morning: 0.49, any_time: 0.3}}
      pulmonary_congestion:
        p: 0.41
        details:
          sputum: {dry: 0.73, productive: 0.27}
          pattern: {nocturnal: 0.74, morning: 0.13, any_time: 0.13}
      pulmonary_embolism:
        p: 0.16
        details: {sputum: {dry: 0.8}, pattern: {nocturnal: 0.19, morning: 0.25, any_time: 0.56}}
      viral_illness:
        p: 0.31
        details:
          sputum: {dry: 0.55, productive: 0.45}
          pattern: {nocturnal: 0.19, morning: 0.25, any_time: 0.56}
      tuberculosis: {p: 0.79, details: {sputum: {productive: 0.7}}}
      lung_cancer: 0.53
      bronchiectasis: {p: 0.92, details: {sputum: {productive: 0.95}, pattern: {morning: 0.7}}}
      ards: 0.39
      pleural_effusion: {p: 0.2, details: {sputum: {dry: 0.85}}}
      pericardial_effusion:
        p: 0.24
        details:
          sputum: {dry: 0.87, productive: 0.13}
          pattern: {nocturnal: 0.18, morning: 0.23, any_time: 0.59}
      pneumothorax:
        p: 0.14
        details:
          sputum: {dry: 0.908, productive: 0.092}
          pattern: {nocturnal: 0.15, morning: 0.25, any_time: 0.6}
      mitral_stenosis: 0.15
      right_sided_endocarditis: 0.55
      ace_inhibitor: {p: 0.037, details: {sputum: {dry: 0.95}}}
      sarcoidosis: {p: 0.29, details: {sputum: {dry: 0.9}}}
      pulmonary_hypertension: {p: 0.12, details: {sputum: {dry: 0.86, productive: 0.14}}}
      pericarditis: {p: 0.1, details: {sputum: {dry: 0.9}}}
      smoker:
        p: 0.054
        details:
          sputum: {dry: 0.55, productive: 0.45}
          pattern: {nocturnal: 0.17, morning: 0.25, any_time: 0.58}
      pulmonary_infarction: {p: 0.3, details: {sputum: {dry: 0.7}}}
      cor_pulmonale:
        p: 0.24
        details:
          sputum: {dry: 0.66, productive: 0.34}
          pattern: {nocturnal: 0.2, morning: 0.27, any_time: 0.53}
      constrictive_pericarditis: {p: 0.12, details: {sputum: {dry: 0.85}}}
      reflux:
        p: 0.06
        details: {sputum: {dry: 0.9}, pattern: {nocturnal: 0.18, morning: 0.25, any_time: 0.57}}
      hypereosinophilia: 0.27
      coughing_pneumonia:
        p: 0.94
        details:
          sputum: {dry: 0.56, productive: 0.44}
          pattern: {nocturnal: 0.052, morning: 0.056, any_time: 0.892}
      endocarditis: 0.12
      high_left_atrial_pressure: {p: 0.06, details: {sputum: {dry: 0.8}, pattern: {nocturnal: 0.6}}}
      acute_pneumonitis: {p: 0.6, details: {sputum: {dry: 0.8}}}
      opportunistic_pneumonia: {p: 0.8, details: {sputum: {dry: 0.85}}}
  sputum:
    name: Sputum
    synonyms: [phlegm, expectoration, sputum production]
    section: symptoms
    silence: 0.31
    masks: [cough]
    prior: 0.022
    details:
      kind:
        values:
          mucoid: [white, clear, scant, gray, whitish, grey, colorless, sticky, plugs, rubbery,
            tenacious]
          purulent: [yellow, green, yellow-green, rusty, rust-colored, brown, thick, currant jelly,
            mucopurulent, greenish, yellowish, rust, pus, discolored, tan, gelatinous, thicker,
            brick red, brownish]
          frothy: [pink frothy, pink, foamy, froth, foam, bubbly, salmon-colored]
          foul: [foul-smelling, bad-smelling, putrid, fetid, malodorous, offensive, foul-tasting]
        usual: {mucoid: 0.6, purulent: 0.38}
      amount:
        values:
          unchanged: [usual, no change in, as usual, daily, most days, chronic]
          increased: [more, increasing, copious, raised volume]
        usual: {increased: 0.4}
    causes:
      copd_exacerbation:
        p: 0.77
        details:
          kind: {mucoid: 0.25, purulent: 0.72, frothy: 0.02}
          amount: {unchanged: 0.11, increased: 0.89}
      copd:
        p: 0.48
        details: {kind: {mucoid: 0.85, purulent: 0.12, frothy: 0.02}, amount: {unchanged: 0.9}}
      bronchiectasis:
        p: 0.9
        details:
          kind: {purulent: 0.8, foul: 0.08, mucoid: 0.1}
          amount: {unchanged: 0.66, increased: 0.34}
      pulmonary_edema:
        p: 0.22
        details: {kind: {frothy: 0.85, foul: 0.01}, amount: {unchanged: 0.56, increased: 0.44}}
      pulmonary_congestion:
        p: 0.044
        details:
          kind: {mucoid: 0.497, purulent: 0.043, frothy: 0.45}
          amount: {unchanged: 0.57, increased: 0.43}
      tuberculosis: 0.5
      viral_illness: {p: 0.11, details: {kind: {mucoid: 0.63, purulent: 0.35}}}
      asthma_attack: {p: 0.14, details: {kind: {mucoid: 0.8, foul: 0.01}}}
      lung_cancer: 0.15
      interstitial_lung_disease:
        p: 0.1
        details: {kind: {mucoid: 0.857, purulent: 0.046, frothy: 0.05, foul: 0.047}}
      ards: {p: 0.16, details: {kind: {mucoid: 0.25, purulent: 0.2, frothy: 0.53}}}
      asthma: {p: 0.08, details: {kind: {mucoid: 0.853, purulent: 0.05, frothy: 0.047, foul: 0.05}}}
      coughing_pneumonia:
        p: 0.67
        details:
          kind: {mucoid: 0.1, purulent: 0.786, frothy: 0.02, foul: 0.094}
          amount: {increased: 0.88}
  hemoptysis:
    name: Hemoptysis
    synonyms: [coughing blood, coughing up blood, blood-streaked sputum, bloody sputum,
      blood-tinged sputum]
    section: symptoms
    importance: grave
    silence: 0.7
    masks: [cough, sputum]
    prior: 0.009
    causes:
      pulmonary_embolism: 0.018
      pneumonia: 0.034
      tuberculosis: 0.26
      lung_cancer: 0.25
      bronchiectasis: 0.25
      mitral_stenosis: 0.096
      pulmonary_edema: 0.058
      acute_mitral_regurgitation: 0.22
      eisenmenger_syndrome: 0.2
      pulmonary_hypertension: 0.056
      right_sided_endocarditis: 0.15
      glomerulonephritis: 0.07
      copd_exacerbation: 0.03
      pulmonary_infarction: 0.21
      aortic_dissection: 0.015
      ards: 0.037
      interstitial_lung_disease: 0.024
      chronic_thromboembolic_disease: 0.095
      arteriovenous_malformation: 0.08
      small_vessel_vasculitis: 0.2
      anticoagulant: 0.01
  snoring:
    name: Snoring or daytime sleepiness
    synonyms: [snoring, loud snoring, daytime sleepiness, daytime somnolence, witnessed apneas,
      falls asleep while driving, excessive sleepiness]
    section: symptoms
    importance: minor
    silence: 0.24
    prior: 0.035
    causes: {sleep_apnea: 0.9, obesity_hypoventilation: 0.9, overt_hypothyroidism: 0.14}

  # Rhythm and perfusion
  palpitations:
    name: Palpitations
    synonyms: [racing heartbeat, racing heart, heart racing, pounding heart, fluttering,
      skipped beats, irregular heartbeat, rapid heartbeat, fast heartbeat, awareness of heartbeat,
      forceful heartbeat]
    section: symptoms
    silence: 0.67
    prior: 0.026
    details:
      rhythm:
        values:
          rapid: [racing, fast, regular, rapid regular, fast regular]
          irregular: [uneven, erratic, chaotic, irregularly irregular, rapid irregular,
            fast irregular, stumbling, random, all over the place, like a fish flopping]
          skipped: [skipping, missed, extra, flip-flop]
          forceful: [pounding, thumping, hammering, banging]
        usual: {irregular: 0.08, skipped: 0.27, forceful: 0.27}
      onset:
        values:
          sudden: [abrupt, like a switch, start and stop abruptly, sudden offset, ended abruptly,
            ended suddenly, stopped abruptly]
          gradual: []
        usual: {sudden: 0.35}
      trigger:
        values:
          exertion: [exertional, on exertion, with exertion]
          rest: [at rest, at night, woke, in bed, on waking]
        usual: {exertion: 0.15}
    causes:
      rapid_atrial_fibrillation:
        p: 0.69
        details:
          rhythm: {irregular: 0.48, rapid: 0.38, skipped: 0.05}
          onset: {sudden: 0.82, gradual: 0.18}
      atrial_fibrillation:
        p: 0.35
        details: {rhythm: {irregular: 0.58, rapid: 0.26}, onset: {sudden: 0.7}}
      atrial_flutter:
        p: 0.56
        details: {rhythm: {rapid: 0.78, forceful: 0.15}, onset: {sudden: 0.92}}
      supraventricular_tachycardia:
        p: 0.94
        details:
          rhythm: {rapid: 0.804, irregular: 0.033, skipped: 0.033, forceful: 0.13}
          onset: {sudden: 0.927, gradual: 0.073}
      ventricular_tachycardia:
        p: 0.56
        details: {rhythm: {rapid: 0.78, forceful: 0.15}, onset: {sudden: 0.915, gradual: 0.085}}
      ectopy: {p: 0.16, details: {rhythm: {skipped: 0.55, rapid: 0.2}}}
      hyperthyroidism:
        p: 0.51
        details:
          rhythm: {rapid: 0.546, irregular: 0.064, skipped: 0.06, forceful: 0.33}
          trigger: {exertion: 0.6}
      mitral_prolapse: {p: 0.53, details: {rhythm: {skipped: 0.55, rapid: 0.2}}}
      hypertrophic_cardiomyopathy:
        p: 0.24
        details: {rhythm: {rapid: 0.4, irregular: 0.15, skipped: 0.2}, trigger: {exertion: 0.6}}
      severe_aortic_regurgitation:
        p: 0.4
        details: {rhythm: {forceful: 0.65, rapid: 0.27}, trigger: {exertion: 0.6}}
      severe_mitral_regurgitation: {p: 0.18, details: {trigger: {exertion: 0.6}}}
      mitral_stenosis:
        p: 0.18
        details: {rhythm: {irregular: 0.58, rapid: 0.26}, trigger: {exertion: 0.6}}
      atrial_septal_defect: {p: 0.2, details: {trigger: {exertion: 0.6}}}
      ventricular_septal_defect: 0.15
      anemia: {p: 0.13, details: {rhythm: {forceful: 0.65, rapid: 0.27}, trigger: {exertion: 0.6}}}
      panic_attack: {p: 0.77, details: {rhythm: {rapid: 0.55, forceful: 0.33}}}
      pheochromocytoma:
        p: 0.72
        details: {rhythm: {rapid: 0.51, irregular: 0.06, skipped: 0.06, forceful: 0.37}}
      myocarditis: 0.29
      sinus_tachycardia:
        p: 0.049
        details: {rhythm: {rapid: 0.55, forceful: 0.33}, trigger: {exertion: 0.6}}
      digoxin_toxicity: 0.13
      arrhythmogenic_cardiomyopathy: {p: 0.5, details: {trigger: {exertion: 0.6}}}
      preexcitation:
        p: 0.4
        details: {rhythm: {rapid: 0.78, forceful: 0.15}, onset: {sudden: 0.92}}
      sick_sinus_syndrome: 0.24
      pulmonary_hypertension: {p: 0.095, details: {trigger: {exertion: 0.6}}}
      high_output_failure:
        p: 0.16
        details: {rhythm: {forceful: 0.65, rapid: 0.27}, trigger: {exertion: 0.6}}
      tricuspid_regurgitation: 0.11
      takotsubo_cardiomyopathy: 0.085
      dilated_cardiomyopathy: {p: 0.16, details: {trigger: {exertion: 0.6}}}
      pulmonary_embolism: 0.12
      heart_block: 0.084
      restrictive_cardiomyopathy: 0.1
      low_potassium: 0.056
      ebstein_anomaly: 0.35
      atrial_myxoma: 0.18
      patent_ductus_arteriosus: {p: 0.2, details: {trigger: {exertion: 0.6}}}
      acute_myocardial_infarction: 0.036
      pericarditis: 0.064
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
    silence: 0.74
    masks: [dizziness]
    prior: 0.0043
    details:
      setting:
        values:
          exertion: [exertional, on exertion, while running, during exercise, during sport,
            with exercise, while playing, climbing stairs, during race, while lifting, on lifting,
            while dancing, on a march, while marching, playing golf, playing squash,
            climbing ladders, on slopes, chasing]
          standing: [on standing, postural, orthostatic, with prodrome, prolonged standing,
            on rising, getting up, upright, in a queue, on parade, crowded, hot room, hot crowded,
            in shower, after hot bath, preceded by dizziness, preceded by sweating,
            preceded by lightheadedness, on sitting up, preceded by nausea, preceded by warmth,
            getting out of bed, on getting out of bed]
          no_warning: [no warning, without warning, sudden, at rest, while sitting, no prodrome,
            while seated, while lying, in bed, while driving, at desk, at table,
            watching television, unheralded, unprovoked, without prodrome, in armchair,
            with facial injury, while asleep]
          situational: [during blood draw, venipuncture, sight of blood, needle, micturition,
            after urinating, while urinating, defecation, on the toilet, while swallowing, tussive,
            while straining, straining at stool, after urinating at night, while laughing,
            at urinal, on the commode, while coughing, after coughing, with coughing fits]
        usual: {exertion: 0.08, standing: 0.55, situational: 0.05}
    causes:
      severe_aortic_stenosis:
        p: 0.24
        details:
          setting: {exertion: 0.834, standing: 0.062, no_warning: 0.063, situational: 0.041}
      hypertrophic_cardiomyopathy:
        p: 0.22
        details: {setting: {exertion: 0.571, standing: 0.2, no_warning: 0.16, situational: 0.069}}
      pulmonary_hypertension:
        p: 0.12
        details:
          setting: {exertion: 0.792, standing: 0.075, no_warning: 0.078, situational: 0.055}
      heart_block:
        p: 0.44
        details: {setting: {exertion: 0.08, standing: 0.085, no_warning: 0.776, situational: 0.059}}
      ventricular_tachycardia: {p: 0.53, details: {setting: {no_warning: 0.68, exertion: 0.25}}}
      sick_sinus_syndrome: {p: 0.35, details: {setting: {no_warning: 0.75, situational: 0.05}}}
      massive_pulmonary_embolism:
        p: 0.39
        details: {setting: {exertion: 0.41, standing: 0.11, no_warning: 0.412, situational: 0.068}}
      aortic_dissection:
        p: 0.1
        details:
          setting: {exertion: 0.075, standing: 0.075, no_warning: 0.804, situational: 0.046}
      hemopericardium: {p: 0.27, details: {setting: {no_warning: 0.85}}}
      cardiac_tamponade:
        p: 0.1
        details: {setting: {exertion: 0.088, standing: 0.489, no_warning: 0.35, situational: 0.073}}
      hypovolemia:
        p: 0.3
        details: {setting: {exertion: 0.033, standing: 0.894, no_warning: 0.033, situational: 0.04}}
      vasovagal_syncope:
        p: 0.94
        details: {setting: {exertion: 0.044, standing: 0.719, no_warning: 0.037, situational: 0.2}}
      cardiac_amyloidosis:
        p: 0.23
        details: {setting: {exertion: 0.11, standing: 0.535, no_warning: 0.3, situational: 0.055}}
      right_ventricular_infarction: 0.1
      acute_myocardial_infarction: 0.025
      low_blood_pressure:
        p: 0.034
        details: {setting: {exertion: 0.095, standing: 0.535, no_warning: 0.32, situational: 0.05}}
      long_qt_state:
        p: 0.025
        details: {setting: {exertion: 0.08, standing: 0.61, no_warning: 0.26, situational: 0.05}}
      atrial_myxoma: 0.14
      mitral_stenosis: 0.028
      supraventricular_tachycardia: 0.06
      rapid_atrial_fibrillation: 0.03
      takotsubo_cardiomyopathy:
        p: 0.06
        details: {setting: {exertion: 0.08, standing: 0.57, no_warning: 0.3, situational: 0.05}}
      anemia:
        p: 0.045
        details: {setting: {exertion: 0.094, standing: 0.536, no_warning: 0.32, situational: 0.05}}
      digoxin_toxicity: 0.052
      pulmonic_stenosis: {p: 0.069, details: {setting: {exertion: 0.8, situational: 0.05}}}
      severe_myocarditis: 0.08
      mitral_prolapse:
        p: 0.063
        details: {setting: {exertion: 0.08, standing: 0.48, no_warning: 0.39, situational: 0.05}}
      pulmonary_embolism: 0.027
      free_wall_rupture:
        p: 0.32
        details: {setting: {exertion: 0.065, standing: 0.065, no_warning: 0.73, situational: 0.14}}
      coronary_spasm:
        p: 0.073
        details: {setting: {exertion: 0.08, standing: 0.53, no_warning: 0.34, situational: 0.05}}
      anaphylaxis: 0.3
      diuretic_electrolyte_loss: 0.074
      rate_drug_toxicity: 0.25
      arrhythmogenic_cardiomyopathy:
        p: 0.21
        details: {setting: {exertion: 0.64, standing: 0.12, no_warning: 0.12, situational: 0.12}}
      conduction_disease:
        p: 0.017
        details:
          setting: {exertion: 0.067, standing: 0.071, no_warning: 0.795, situational: 0.067}
      prosthetic_valve_failure: 0.08
      ventricular_septal_rupture: 0.068
      pericardial_effusion:
        p: 0.03
        details: {setting: {exertion: 0.08, standing: 0.547, no_warning: 0.32, situational: 0.053}}
      tension_pneumothorax: 0.1
      adrenal_crisis: 0.2
      preexcitation: 0.08
      unstable_angina: 0.015
      hemorrhage: {p: 0.1, details: {setting: {standing: 0.8}}}
      outflow_obstruction: {p: 0.06, details: {setting: {exertion: 0.6, standing: 0.25}}}
      restrictive_cardiomyopathy: 0.04
  fainting_prodrome:
    name: Warning symptoms before a faint
    synonyms: [vasovagal prodrome, autonomic prodrome, tunnel vision, graying of vision]
    section: symptoms
    silence: 0.055
    prior: 0.002
    causes:
      vasovagal_syncope: 0.6
      hypovolemia: 0.08
      heart_block: 0.05
      sick_sinus_syndrome: 0.05
      ventricular_tachycardia: 0.05
      severe_aortic_stenosis: 0.03
      hypertrophic_cardiomyopathy: 0.03
      low_blood_pressure: 0.015
      pulmonary_hypertension: 0.02
  quick_recovery:
    name: "Quick recovery from a faint, with no sign of a fit"
    synonyms: [quick recovery, rapid recovery, prompt recovery, spontaneous recovery,
      no postictal confusion, no postictal state, no tongue bite]
    section: symptoms
    importance: minor
    silence: 0
    prior: 0.0029
    causes:
      vasovagal_syncope: 0.5
      heart_block: 0.16
      sick_sinus_syndrome: 0.12
      severe_aortic_stenosis: 0.08
      hypertrophic_cardiomyopathy: 0.069
      ventricular_tachycardia: 0.1
      pulmonary_hypertension: 0.05
      massive_pulmonary_embolism: 0.08
      hypovolemia: 0.07
      cardiac_amyloidosis: 0.06
      aortic_dissection: 0.02
      hemopericardium: 0.04
      arrhythmogenic_cardiomyopathy: 0.06
      long_qt_state: 0.01
      conduction_disease: 0.006
  dizziness:
    name: Dizziness
    synonyms: [lightheadedness, light-headed, dizzy, presyncope, near-syncope, near syncope,
      giddiness, faintness, vertigo, dizzy spells, nearly fainted]
    section: symptoms
    silence: 0.29
    prior: 0.019
    details:
      setting:
        values:
          standing: [on standing, postural, orthostatic, on rising, getting up, on sitting up,
            upright, in shower, during blood draw, sitting out, getting out of bed]
          exertion: [exertional, on exertion, on lifting, climbing ladders, playing squash,
            playing golf, on slopes]
          unprovoked: [sudden, at rest, while sitting, while seated, without warning]
        usual: {standing: 0.4, exertion: 0.15}
    causes:
      hypovolemia:
        p: 0.5
        details: {setting: {standing: 0.903, exertion: 0.047, unprovoked: 0.05}}
      low_blood_volume: {p: 0.19, details: {setting: {standing: 0.9}}}
      low_blood_pressure: 0.18
      heart_block: {p: 0.7, details: {setting: {standing: 0.15, exertion: 0.33, unprovoked: 0.52}}}
      bradycardia_state: 0.11
      sick_sinus_syndrome: 0.54
      ventricular_tachycardia: 0.5
      supraventricular_tachycardia: 0.43
      rapid_atrial_fibrillation:
        p: 0.3
        details: {setting: {standing: 0.4, exertion: 0.13, unprovoked: 0.47}}
      anemia: {p: 0.26, details: {setting: {standing: 0.4, exertion: 0.12, unprovoked: 0.48}}}
      severe_aortic_stenosis:
        p: 0.36
        details: {setting: {standing: 0.096, exertion: 0.808, unprovoked: 0.096}}
      hypertrophic_cardiomyopathy:
        p: 0.17
        details: {setting: {standing: 0.14, exertion: 0.71, unprovoked: 0.15}}
      pulmonary_hypertension: {p: 0.14, details: {setting: {exertion: 0.8}}}
      digoxin_toxicity: 0.3
      diuretic_electrolyte_loss: 0.25
      low_cardiac_output:
        p: 0.077
        details: {setting: {standing: 0.4, exertion: 0.14, unprovoked: 0.46}}
      massive_pulmonary_embolism:
        p: 0.2
        details: {setting: {standing: 0.4, exertion: 0.16, unprovoked: 0.44}}
      mitral_prolapse:
        p: 0.13
        details: {setting: {standing: 0.41, exertion: 0.14, unprovoked: 0.45}}
      panic_attack: 0.42
      vasovagal_syncope: 0.56
      cardiac_amyloidosis: {p: 0.22, details: {setting: {standing: 0.8}}}
      hypertensive_emergency: 0.2
      cardiac_tamponade:
        p: 0.25
        details: {setting: {standing: 0.4, exertion: 0.15, unprovoked: 0.45}}
      right_ventricular_infarction: 0.25
      atrial_flutter: 0.2
      atrial_myxoma: 0.22
      aortic_dissection: 0.1
      acute_myocardial_infarction: 0.057
      myocarditis: {p: 0.11, details: {setting: {standing: 0.4, exertion: 0.17, unprovoked: 0.43}}}
      pulmonary_embolism:
        p: 0.08
        details: {setting: {standing: 0.4, exertion: 0.16, unprovoked: 0.44}}
      eisenmenger_syndrome: 0.2
      stroke: 0.18
      severe_aortic_regurgitation: 0.11
      free_wall_rupture: 0.22
      prosthetic_valve_failure: 0.12
      takotsubo_cardiomyopathy: 0.08
  cardiac_arrest:
    name: Cardiac arrest
    synonyms: [resuscitated cardiac arrest, out-of-hospital cardiac arrest, OHCA, CPR, pulseless,
      ROSC, no pulse, asystole, return of spontaneous circulation, chest compressions,
      aborted sudden death]
    section: symptoms
    importance: grave
    silence: 0.95
    masks: [syncope, dizziness, confusion, palpitations, dyspnea]
    prior: 0.00068
    causes:
      ventricular_tachycardia: 0.17
      acute_myocardial_infarction: 0.004
      massive_pulmonary_embolism: 0.038
      tension_pneumothorax: 0.08
      hemopericardium: 0.15
      hypertrophic_cardiomyopathy: 0.025
      heart_block: 0.027
      myocarditis: 0.02
      aortic_dissection: 0.02
      high_potassium: 0.01
      tissue_hypoperfusion: 0.02
      long_qt_state: 0.006
      takotsubo_cardiomyopathy: 0.02
      coronary_spasm: 0.04
      cardiac_tamponade: 0.02
      cardiac_amyloidosis: 0.018
      severe_aortic_stenosis: 0.013
      pulmonary_hypertension: 0.01
      digoxin_toxicity: 0.02
      mitral_prolapse: 0.005
      right_ventricular_infarction: 0.04
      anaphylaxis: 0.04
      myxedema_coma: 0.04
      large_infarction: 0.035
      blowout_rupture: 0.75
  pulseless_electrical_activity:
    name: Pulseless electrical activity
    synonyms: [PEA, PEA arrest, electromechanical dissociation]
    section: symptoms
    importance: grave
    silence: 0.2
    masks: [syncope, dizziness, confusion, palpitations, dyspnea]
    replaces: [cardiac_arrest]
    prior: 0.00013
    causes:
      hemopericardium: 0.13
      cardiac_tamponade: 0.019
      massive_pulmonary_embolism: 0.044
      tension_pneumothorax: 0.061
      hypovolemic_shock: 0.022
      cardiogenic_shock: 0.02
      cardiac_amyloidosis: 0.015
      aortic_dissection: 0.01
      blowout_rupture: 0.6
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
    silence: 0.15
    prior: 0.018
    causes:
      acute_myocardial_infarction: 0.15
      unstable_angina: 0.22
      sympathetic_activation: 0.12
      tissue_hypoperfusion: 0.3
      hyperthyroidism: 0.09
      thyroid_storm: 0.6
      takotsubo_cardiomyopathy: 0.27
      pheochromocytoma: 0.68
      panic_attack: 0.43
      pulmonary_edema: 0.23
      raised_temperature: 0.12
      vasovagal_syncope: 0.45
      endocarditis: 0.14
      massive_pulmonary_embolism: 0.25
      coronary_spasm: 0.26
      ventricular_tachycardia: 0.25
      recent_myocardial_infarction: 0.065
      free_wall_rupture: 0.3
      stimulant_use: 0.1
      florid_hyperthyroidism: 0.58
      painful_dissection: 0.26
      infarct_like_myocarditis: 0.18
      supraventricular_tachycardia: 0.12
      hemorrhage: 0.15
      pericarditis: 0.05
      menopause: 0.1
      large_infarction: 0.3
  claudication:
    name: Claudication
    synonyms: [intermittent claudication, calf pain on walking, leg cramps on walking,
      leg fatigue on walking]
    section: symptoms
    silence: 0.2
    prior: 0.004
    causes:
      peripheral_arterial_disease: 0.6
      aortic_coarctation: 0.35
      aortitis: 0.36
      branch_malperfusion: 0.068
  calf_pain:
    name: Calf pain or tenderness
    synonyms: [calf pain, calf tenderness, leg pain, tender calf, Homans sign, thigh pain,
      palpable cord, leg tenderness]
    section: symptoms
    silence: 0.37
    prior: 0.036
    details:
      onset: {values: {sudden: [abrupt, instant], gradual: [insidious]}, usual: {sudden: 0.12}}
    causes:
      deep_vein_thrombosis: 0.55
      aortic_dissection: {p: 0.054, details: {onset: {sudden: 0.9}}}
      systemic_embolism: {p: 0.12, details: {onset: {sudden: 0.9}}}
      branch_malperfusion: {p: 0.18, details: {onset: {sudden: 0.9}}}
      rhabdomyolysis: 0.25
      other_infection: 0.056
      venous_insufficiency: 0.11
      thiamine_deficiency: 0.25
      low_potassium: 0.03
