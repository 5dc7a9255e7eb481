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
    silence: 0.93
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
        p: 0.83
        by: age
        at: {60: 0.86, 85: 0.64}
        scaled: {diabetes: 0.48}
        details:
          character: {pressure: 0.685, sharp: 0.085, tearing: 0.02, burning: 0.08, dull: 0.13}
          site: {central: 0.778, left: 0.16, right: 0.019, epigastric: 0.043}
          radiation: {left_arm: 0.3, both_arms: 0.17, jaw: 0.17, back: 0.038, nowhere: 0.313}
          breathing: {pleuritic: 0.035, not_pleuritic: 0.965}
          posture: {positional: 0.057, not_positional: 0.943}
          trigger: {exertion: 0.17, slight_effort: 0.094, rest: 0.71, meals: 0.013, movement: 0.013}
          onset: {sudden: 0.58, gradual: 0.42}
          severity: {mild: 0.34, severe: 0.66}
          course: {episodic: 0.53, crescendo: 0.17, constant: 0.3}
          relief: {nitroglycerin: 0.51, none: 0.46}
      large_infarction:
        p: 0.49
        by: age
        at: {60: 0.52, 85: 0.26}
        scaled: {diabetes: 0.4}
        details:
          character: {pressure: 0.685, sharp: 0.085, tearing: 0.02, burning: 0.08, dull: 0.13}
          site: {central: 0.752, left: 0.18, right: 0.019, epigastric: 0.049}
          radiation: {left_arm: 0.2, both_arms: 0.21, jaw: 0.26, back: 0.048, nowhere: 0.272}
          breathing: {pleuritic: 0.035, not_pleuritic: 0.965}
          posture: {positional: 0.045, not_positional: 0.955}
          trigger: {exertion: 0.12, slight_effort: 0.051, rest: 0.794, meals: 0.022, movement: 0.013}
          onset: {sudden: 0.79, gradual: 0.21}
          severity: {mild: 0.23, severe: 0.77}
          course: {episodic: 0.13, crescendo: 0.16, constant: 0.71}
          relief: {none: 0.68, nitroglycerin: 0.3}
      unstable_angina:
        p: 0.94
        details:
          character: {pressure: 0.633, sharp: 0.083, tearing: 0.024, burning: 0.14, dull: 0.12}
          site: {central: 0.794, left: 0.15, right: 0.015, epigastric: 0.041}
          radiation: {left_arm: 0.27, both_arms: 0.07, jaw: 0.3, back: 0.043, nowhere: 0.307}
          breathing: {pleuritic: 0.039, not_pleuritic: 0.961}
          posture: {positional: 0.057, not_positional: 0.943}
          trigger: {exertion: 0.21, slight_effort: 0.3, rest: 0.46, meals: 0.015, movement: 0.015}
          onset: {sudden: 0.19, gradual: 0.81}
          severity: {mild: 0.69, severe: 0.31}
          course: {episodic: 0.45, crescendo: 0.482, constant: 0.068}
          relief: {nitroglycerin: 0.773, none: 0.2}
      stable_angina:
        p: 0.86
        scaled:
          chest_pain is exertion and chest_pain is rest: 0.04
          chest_pain is slight_effort: 0.15
          chest_pain is crescendo: 0.13
        details:
          character: {pressure: 0.461, sharp: 0.083, tearing: 0.016, burning: 0.13, dull: 0.31}
          site: {central: 0.776, left: 0.17, right: 0.02, epigastric: 0.034}
          radiation: {left_arm: 0.21, both_arms: 0.04, jaw: 0.12, back: 0.03, nowhere: 0.59}
          breathing: {pleuritic: 0.026, not_pleuritic: 0.974}
          posture: {positional: 0.03}
          trigger: {exertion: 0.951, slight_effort: 0.021, rest: 0.013}
          onset: {sudden: 0.07, gradual: 0.93}
          severity: {mild: 0.86, severe: 0.14}
          relief: {nitroglycerin: 0.85, none: 0.13}
          course: {episodic: 0.919, crescendo: 0.057, constant: 0.024}
      coronary_spasm:
        p: 0.95
        details:
          character: {pressure: 0.722, sharp: 0.07, tearing: 0.02, burning: 0.078, dull: 0.11}
          site: {central: 0.656, left: 0.26, right: 0.02, epigastric: 0.064}
          radiation: {left_arm: 0.38, both_arms: 0.07, jaw: 0.13, back: 0.06, nowhere: 0.35}
          breathing: {pleuritic: 0.05}
          posture: {positional: 0.05}
          trigger: {rest: 0.9}
          course: {episodic: 0.838, crescendo: 0.089, constant: 0.073}
          relief: {nitroglycerin: 0.88, anti_inflammatory: 0.02, worse_with_nitrate: 0.01}
          onset: {sudden: 0.36, gradual: 0.64}
      takotsubo_cardiomyopathy:
        p: 0.79
        scaled:
          recent_surgery or seizure or brain_injury or major_trauma or ventilation or sepsis or stroke: 0.35
          emotional_stress or family_crisis: 2.7
        details:
          character: {pressure: 0.761, sharp: 0.061, tearing: 0.018, burning: 0.063, dull: 0.097}
          site: {central: 0.669, left: 0.26, right: 0.02, epigastric: 0.051}
          radiation: {left_arm: 0.21, both_arms: 0.076, jaw: 0.17, back: 0.089, shoulder_ridge: 0.011, nowhere: 0.444}
          breathing: {pleuritic: 0.05}
          posture: {positional: 0.05}
          trigger: {exertion: 0.12, slight_effort: 0.04, rest: 0.776, meals: 0.032, movement: 0.032}
          onset: {sudden: 0.59, gradual: 0.41}
          severity: {mild: 0.39, severe: 0.61}
          course: {episodic: 0.071, crescendo: 0.12, constant: 0.809}
          relief: {nitroglycerin: 0.24, antacid: 0.072, none: 0.66, anti_inflammatory: 0.018}
          peak: {at_onset: 0.046, building: 0.954}
      severe_aortic_stenosis:
        p: 0.23
        details:
          character: {pressure: 0.731, sharp: 0.054, burning: 0.065, dull: 0.14}
          site: {central: 0.72, left: 0.22, right: 0.02}
          radiation: {left_arm: 0.26, both_arms: 0.036, jaw: 0.092, back: 0.027, nowhere: 0.576}
          breathing: {pleuritic: 0.03}
          posture: {positional: 0.03}
          trigger: {exertion: 0.929, slight_effort: 0.034, rest: 0.018}
          onset: {sudden: 0.1}
          severity: {severe: 0.15}
          relief: {nitroglycerin: 0.85, none: 0.13}
          course: {episodic: 0.776, crescendo: 0.17, constant: 0.054}
      hypertrophic_cardiomyopathy:
        p: 0.2
        details:
          character: {pressure: 0.679, sharp: 0.077, tearing: 0.012, burning: 0.082, dull: 0.15}
          site: {central: 0.72, left: 0.22, right: 0.02}
          radiation: {left_arm: 0.26, both_arms: 0.037, jaw: 0.1, back: 0.028, nowhere: 0.565}
          breathing: {pleuritic: 0.03}
          posture: {positional: 0.03}
          trigger:
            exertion: 0.89
            slight_effort: 0.056
            rest: 0.027
            meals: 0.014
            movement: 0.013
          onset: {sudden: 0.1}
          severity: {mild: 0.84, severe: 0.16}
          relief: {nitroglycerin: 0.25, none: 0.35, worse_with_nitrate: 0.37}
          course: {episodic: 0.73, crescendo: 0.21, constant: 0.06}
      pulmonary_hypertension:
        p: 0.14
        details:
          character: {pressure: 0.736, sharp: 0.05, burning: 0.064, dull: 0.14}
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
        p: 0.11
        details:
          character: {pressure: 0.75, sharp: 0.05, burning: 0.06, dull: 0.13}
          site: {central: 0.72, left: 0.22, right: 0.02}
          radiation: {left_arm: 0.26, both_arms: 0.037, jaw: 0.097, back: 0.027, nowhere: 0.569}
          breathing: {pleuritic: 0.03}
          posture: {positional: 0.03}
          trigger: {exertion: 0.909, slight_effort: 0.045, rest: 0.024, meals: 0.011, movement: 0.011}
          onset: {sudden: 0.1}
          severity: {severe: 0.15}
          relief: {nitroglycerin: 0.85, none: 0.13}
          course: {episodic: 0.797, crescendo: 0.15, constant: 0.053}
      mitral_stenosis:
        p: 0.066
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
        p: 0.2
        details:
          character: {pressure: 0.75, sharp: 0.05, burning: 0.06, dull: 0.13}
          site: {central: 0.72, left: 0.22, right: 0.02}
          radiation: {left_arm: 0.26, both_arms: 0.04, jaw: 0.14, back: 0.03, nowhere: 0.52}
          breathing: {pleuritic: 0.03}
          posture: {positional: 0.03}
          trigger: {exertion: 0.916, slight_effort: 0.044, rest: 0.02}
          onset: {sudden: 0.1}
          severity: {severe: 0.15}
          relief: {nitroglycerin: 0.85, none: 0.13}
          course: {episodic: 0.71, crescendo: 0.23, constant: 0.06}
      myocardial_ischemia:
        p: 0.39
        details:
          character: {pressure: 0.756, sharp: 0.061, tearing: 0.018, burning: 0.065, dull: 0.1}
          site: {central: 0.67, left: 0.24, right: 0.02, epigastric: 0.07}
          radiation: {left_arm: 0.34, both_arms: 0.07, jaw: 0.15, back: 0.06, nowhere: 0.37}
          breathing: {pleuritic: 0.05}
          posture: {positional: 0.05}
          trigger: {exertion: 0.21, slight_effort: 0.042, rest: 0.588, meals: 0.05, movement: 0.11}
          onset: {sudden: 0.41, gradual: 0.59}
          severity: {mild: 0.73, severe: 0.27}
          course: {episodic: 0.38, crescendo: 0.2, constant: 0.42}
      rapid_atrial_fibrillation:
        p: 0.2
        details:
          character: {pressure: 0.699, sharp: 0.074, tearing: 0.021, burning: 0.076, dull: 0.13}
          site: {central: 0.611, left: 0.3, right: 0.022, epigastric: 0.067}
          radiation: {left_arm: 0.34, both_arms: 0.07, jaw: 0.17, back: 0.06, nowhere: 0.35}
          breathing: {pleuritic: 0.05}
          posture: {positional: 0.05}
          trigger: {exertion: 0.24, slight_effort: 0.04, rest: 0.55, meals: 0.05, movement: 0.12}
          severity: {mild: 0.76, severe: 0.24}
          course: {episodic: 0.35, crescendo: 0.2, constant: 0.45}
          peak: {at_onset: 0.043, building: 0.957}
      supraventricular_tachycardia:
        p: 0.22
        details:
          character: {pressure: 0.72, sharp: 0.07, burning: 0.07, dull: 0.12}
          site: {central: 0.684, left: 0.24, right: 0.02, epigastric: 0.056}
          radiation: {left_arm: 0.34, both_arms: 0.07, jaw: 0.17, back: 0.06, nowhere: 0.35}
          breathing: {pleuritic: 0.05}
          posture: {positional: 0.05}
      hypertensive_emergency:
        p: 0.19
        details:
          character: {pressure: 0.6, sharp: 0.12, tearing: 0.02, burning: 0.06}
          breathing: {pleuritic: 0.06}
      recent_myocardial_infarction:
        p: 0.31
        details:
          character: {pressure: 0.73, sharp: 0.07, tearing: 0.02, burning: 0.07, dull: 0.11}
          site: {central: 0.7, left: 0.22, right: 0.02, epigastric: 0.06}
          radiation: {left_arm: 0.34, both_arms: 0.07, jaw: 0.17, back: 0.06, nowhere: 0.35}
          breathing: {pleuritic: 0.046, not_pleuritic: 0.954}
          posture: {positional: 0.05}
          course: {episodic: 0.38, crescendo: 0.18, constant: 0.44}
      free_wall_rupture:
        p: 0.38
        details:
          onset: {sudden: 0.9}
          severity: {mild: 0.27, severe: 0.73}
          trigger: {rest: 0.9}
          course: {episodic: 0.16, crescendo: 0.15, constant: 0.69}
          character: {pressure: 0.28, sharp: 0.334, tearing: 0.046, burning: 0.08, dull: 0.26}
          site: {central: 0.47, left: 0.35, right: 0.13, epigastric: 0.05}
          radiation: {left_arm: 0.17, both_arms: 0.02, jaw: 0.06, back: 0.087, nowhere: 0.653}
          breathing: {pleuritic: 0.28, not_pleuritic: 0.72}
          peak: {at_onset: 0.15}
      ventricular_septal_rupture:
        p: 0.17
        details:
          character: {pressure: 0.65, sharp: 0.12, tearing: 0.03, burning: 0.06}
          breathing: {pleuritic: 0.06}
          posture: {positional: 0.05}
          trigger: {rest: 0.85}
      pericarditis:
        p: 0.85
        details:
          character: {pressure: 0.18, sharp: 0.641, tearing: 0.013, burning: 0.016, dull: 0.15}
          site: {central: 0.811, left: 0.15, right: 0.017, epigastric: 0.022}
          radiation:
            left_arm: 0.22
            both_arms: 0.027
            jaw: 0.1
            back: 0.23
            shoulder_ridge: 0.17
            nowhere: 0.253
          trigger:
            exertion: 0.023
            slight_effort: 0.023
            rest: 0.711
            meals: 0.023
            movement: 0.22
          breathing: {pleuritic: 0.911, not_pleuritic: 0.089}
          posture: {positional: 0.89, not_positional: 0.11}
          severity: {mild: 0.52, severe: 0.48}
          course: {episodic: 0.21, crescendo: 0.17, constant: 0.62}
          relief:
            nitroglycerin: 0.033
            antacid: 0.033
            none: 0.511
            anti_inflammatory: 0.39
            worse_with_nitrate: 0.033
          onset: {sudden: 0.17, gradual: 0.83}
      myocarditis:
        p: 0.089
        details:
          character: {pressure: 0.45, sharp: 0.38}
          site: {central: 0.62, left: 0.32}
          trigger: {exertion: 0.046, slight_effort: 0.05, rest: 0.804, meals: 0.05, movement: 0.05}
          breathing: {pleuritic: 0.27, not_pleuritic: 0.73}
          posture: {positional: 0.2, not_positional: 0.8}
          course: {episodic: 0.22, crescendo: 0.25, constant: 0.53}
          radiation: {left_arm: 0.18, both_arms: 0.02, jaw: 0.06, back: 0.08, nowhere: 0.65}
      pleurisy:
        p: 0.961
        details:
          character: {pressure: 0.05, sharp: 0.871, dull: 0.062}
          site: {central: 0.15, left: 0.52, right: 0.31, epigastric: 0.02}
          radiation:
            left_arm: 0.058
            both_arms: 0.016
            jaw: 0.017
            back: 0.076
            shoulder_ridge: 0.12
            nowhere: 0.713
          breathing: {pleuritic: 0.914, not_pleuritic: 0.086}
          trigger: {exertion: 0.11, slight_effort: 0.027, rest: 0.556, meals: 0.027, movement: 0.28}
          relief: {none: 0.5, anti_inflammatory: 0.4}
          posture: {positional: 0.14, not_positional: 0.86}
          onset: {sudden: 0.23, gradual: 0.77}
          course: {episodic: 0.4, crescendo: 0.18, constant: 0.42}
          severity: {mild: 0.76, severe: 0.24}
      pneumothorax:
        p: 0.79
        scaled: {copd or interstitial_lung_disease or ventilation: 0.25}
        details:
          character: {pressure: 0.27, sharp: 0.573, tearing: 0.014, burning: 0.013, dull: 0.13}
          site: {central: 0.094, left: 0.448, right: 0.44, epigastric: 0.018}
          radiation:
            left_arm: 0.1
            both_arms: 0.022
            jaw: 0.022
            back: 0.12
            shoulder_ridge: 0.13
            nowhere: 0.606
          breathing: {pleuritic: 0.89, not_pleuritic: 0.11}
          trigger: {rest: 0.6, movement: 0.25, exertion: 0.1}
          relief: {none: 0.88, anti_inflammatory: 0.02, worse_with_nitrate: 0.01}
          onset: {sudden: 0.936, gradual: 0.064}
          severity: {mild: 0.7, severe: 0.3}
          course: {constant: 0.8}
          peak: {at_onset: 0.15}
          posture: {positional: 0.12, not_positional: 0.88}
      pulmonary_embolism:
        p: 0.18
        details:
          onset: {sudden: 0.62, gradual: 0.38}
          character: {pressure: 0.24, sharp: 0.43, tearing: 0.04, burning: 0.08, dull: 0.21}
          radiation: {left_arm: 0.17, both_arms: 0.02, jaw: 0.056, back: 0.07, nowhere: 0.674}
          trigger: {exertion: 0.23, slight_effort: 0.04, rest: 0.57, meals: 0.05, movement: 0.11}
          breathing: {pleuritic: 0.27, not_pleuritic: 0.73}
          posture: {positional: 0.18, not_positional: 0.82}
          course: {episodic: 0.39, crescendo: 0.18, constant: 0.43}
      pericardial_effusion:
        p: 0.2
        details:
          character: {pressure: 0.554, sharp: 0.17, tearing: 0.023, burning: 0.023, dull: 0.23}
          breathing: {pleuritic: 0.24, not_pleuritic: 0.76}
          posture: {positional: 0.4}
          site: {central: 0.49, left: 0.35, right: 0.11, epigastric: 0.05}
          radiation: {left_arm: 0.17, both_arms: 0.02, jaw: 0.056, back: 0.073, nowhere: 0.671}
          course: {episodic: 0.42, crescendo: 0.18, constant: 0.4}
          severity: {mild: 0.68, severe: 0.32}
      mitral_prolapse:
        p: 0.23
        details:
          character: {pressure: 0.04, sharp: 0.656, tearing: 0.042, burning: 0.042, dull: 0.22}
          course: {episodic: 0.85}
          site: {central: 0.42, left: 0.4, right: 0.13, epigastric: 0.05}
          trigger: {exertion: 0.16, slight_effort: 0.04, rest: 0.65, meals: 0.05, movement: 0.1}
          severity: {mild: 0.65, severe: 0.35}
          radiation: {left_arm: 0.17, both_arms: 0.02, jaw: 0.06, back: 0.075, nowhere: 0.665}
          breathing: {pleuritic: 0.23, not_pleuritic: 0.77}
          onset: {sudden: 0.37, gradual: 0.63}
      asthma_attack: {p: 0.34, details: {character: {pressure: 0.88}, severity: {mild: 0.72, severe: 0.28}, course: {episodic: 0.45, crescendo: 0.18, constant: 0.37}}}
      asthma:
        p: 0.2
        details:
          character: {pressure: 0.888, sharp: 0.027, tearing: 0.027, burning: 0.031, dull: 0.027}
          course: {episodic: 0.865, crescendo: 0.065, constant: 0.07}
          trigger:
            exertion: 0.26
            slight_effort: 0.027
            rest: 0.659
            meals: 0.027
            movement: 0.027
          relief: {none: 0.85}
          breathing: {pleuritic: 0.23, not_pleuritic: 0.77}
          site: {central: 0.47, left: 0.35, right: 0.13, epigastric: 0.05}
          severity: {mild: 0.75, severe: 0.25}
      lung_cancer:
        p: 0.13
        details: {character: {dull: 0.6, sharp: 0.2, pressure: 0.14}, onset: {sudden: 0.1}}
      panic_attack:
        p: 0.57
        details:
          course: {episodic: 0.75}
          trigger:
            exertion: 0.04
            slight_effort: 0.038
            rest: 0.846
            meals: 0.038
            movement: 0.038
          character: {pressure: 0.38, sharp: 0.26, tearing: 0.04, burning: 0.08, dull: 0.24}
          radiation: {left_arm: 0.16, both_arms: 0.02, jaw: 0.055, back: 0.08, nowhere: 0.675}
          onset: {sudden: 0.41, gradual: 0.59}
          severity: {mild: 0.75, severe: 0.25}
      chest_wall_pain:
        p: 0.96
        details:
          character: {pressure: 0.11, sharp: 0.27, tearing: 0.03, burning: 0.028, dull: 0.562}
          site: {central: 0.3, left: 0.479, right: 0.2, epigastric: 0.021}
          trigger: {exertion: 0.047, slight_effort: 0.041, rest: 0.14, meals: 0.04, movement: 0.732}
          breathing: {pleuritic: 0.43, not_pleuritic: 0.57}
          posture: {positional: 0.097, not_positional: 0.903}
          relief: {none: 0.5, anti_inflammatory: 0.4}
          onset: {sudden: 0.11, gradual: 0.89}
          severity: {mild: 0.82, severe: 0.18}
          radiation: {left_arm: 0.16, both_arms: 0.016, jaw: 0.043, back: 0.042, nowhere: 0.729}
          course: {episodic: 0.31, crescendo: 0.18, constant: 0.51}
      reflux:
        p: 0.071
        details:
          character: {pressure: 0.17, sharp: 0.062, tearing: 0.063, burning: 0.642, dull: 0.063}
          site: {central: 0.48, left: 0.025, right: 0.025, epigastric: 0.47}
          trigger:
            exertion: 0.02
            slight_effort: 0.022
            rest: 0.45
            meals: 0.485
            movement: 0.023
          breathing: {pleuritic: 0.05}
          posture: {positional: 0.45}
          course: {episodic: 0.79, crescendo: 0.11, constant: 0.1}
          relief: {nitroglycerin: 0.15, antacid: 0.682, none: 0.14, anti_inflammatory: 0.018}
          onset: {sudden: 0.17, gradual: 0.83}
          radiation: {left_arm: 0.17, both_arms: 0.02, jaw: 0.07, back: 0.08, nowhere: 0.65}
          severity: {mild: 0.73, severe: 0.27}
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
      hyperthyroidism: {p: 0.066, details: {course: {episodic: 0.4, crescendo: 0.21, constant: 0.39}}}
      infarct_like_myocarditis:
        p: 0.955
        details:
          character: {pressure: 0.643, sharp: 0.21, burning: 0.047, dull: 0.09}
          site: {central: 0.597, left: 0.32, right: 0.034, epigastric: 0.049}
          trigger:
            exertion: 0.026
            slight_effort: 0.039
            rest: 0.857
            meals: 0.039
            movement: 0.039
          breathing: {pleuritic: 0.11, not_pleuritic: 0.89}
          posture: {positional: 0.12, not_positional: 0.88}
          course: {episodic: 0.2, crescendo: 0.16, constant: 0.64}
          radiation:
            left_arm: 0.39
            both_arms: 0.022
            jaw: 0.06
            back: 0.08
            shoulder_ridge: 0.011
            nowhere: 0.437
          onset: {sudden: 0.3, gradual: 0.7}
      hemopericardium:
        p: 0.45
        details:
          onset: {sudden: 0.85}
          character: {pressure: 0.413, sharp: 0.28, tearing: 0.043, burning: 0.074, dull: 0.19}
          breathing: {pleuritic: 0.28, not_pleuritic: 0.72}
          peak: {at_onset: 0.15}
          radiation: {left_arm: 0.17, both_arms: 0.02, jaw: 0.06, back: 0.07, nowhere: 0.67}
          trigger: {exertion: 0.31, slight_effort: 0.04, rest: 0.49, meals: 0.05, movement: 0.11}
      severe_myocarditis:
        p: 0.25
        details:
          character: {pressure: 0.3, sharp: 0.34, tearing: 0.04, burning: 0.08, dull: 0.24}
          trigger: {exertion: 0.18, slight_effort: 0.04, rest: 0.62, meals: 0.05, movement: 0.11}
          breathing: {pleuritic: 0.31, not_pleuritic: 0.69}
          site: {central: 0.52, left: 0.3, right: 0.13, epigastric: 0.05}
          severity: {mild: 0.73, severe: 0.27}
          course: {episodic: 0.38, crescendo: 0.18, constant: 0.44}
      high_left_atrial_pressure:
        p: 0.071
        details:
          character: {pressure: 0.784, sharp: 0.025, tearing: 0.025, burning: 0.026, dull: 0.14}
          breathing: {pleuritic: 0.06}
          severity: {mild: 0.924, severe: 0.076}
          site: {central: 0.51, left: 0.32, right: 0.12, epigastric: 0.05}
          radiation: {left_arm: 0.18, both_arms: 0.02, jaw: 0.06, back: 0.08, nowhere: 0.65}
          trigger: {exertion: 0.23, slight_effort: 0.04, rest: 0.57, meals: 0.05, movement: 0.11}
          onset: {sudden: 0.41, gradual: 0.59}
          course: {episodic: 0.39, crescendo: 0.15, constant: 0.46}
      ventricular_tachycardia:
        p: 0.17
        details: {character: {pressure: 0.71, sharp: 0.07, burning: 0.06, dull: 0.15}}
      heart_block:
        p: 0.057
        details:
          character: {pressure: 0.37, sharp: 0.3, tearing: 0.04, burning: 0.08, dull: 0.21}
          trigger: {exertion: 0.23, slight_effort: 0.04, rest: 0.57, meals: 0.05, movement: 0.11}
          course: {episodic: 0.44, crescendo: 0.16, constant: 0.4}
      cardiac_tamponade:
        p: 0.15
        details:
          character: {pressure: 0.36, sharp: 0.33, tearing: 0.04, burning: 0.08, dull: 0.19}
          site: {central: 0.55, left: 0.29, right: 0.11, epigastric: 0.05}
          radiation: {left_arm: 0.17, both_arms: 0.02, jaw: 0.06, back: 0.074, nowhere: 0.666}
          trigger: {exertion: 0.22, slight_effort: 0.04, rest: 0.58, meals: 0.05, movement: 0.11}
      constrictive_pericarditis:
        p: 0.12
        details: {breathing: {pleuritic: 0.24, not_pleuritic: 0.76}}
      papillary_muscle_rupture:
        p: 0.13
        details:
          character: {pressure: 0.65, sharp: 0.12, tearing: 0.03, burning: 0.06}
          breathing: {pleuritic: 0.06}
          posture: {positional: 0.05}
          trigger: {rest: 0.85}
          site: {central: 0.48, left: 0.34, right: 0.13, epigastric: 0.05}
      massive_pulmonary_embolism:
        p: 0.14
        details:
          character: {pressure: 0.55}
          site: {central: 0.7}
          onset: {sudden: 0.8}
          trigger: {exertion: 0.26, slight_effort: 0.04, rest: 0.54, meals: 0.05, movement: 0.11}
          breathing: {pleuritic: 0.23, not_pleuritic: 0.77}
      hypertensive_heart_disease:
        p: 0.12
        details:
          character: {pressure: 0.66, sharp: 0.09, tearing: 0.01, burning: 0.06}
          trigger:
            exertion: 0.637
            slight_effort: 0.087
            rest: 0.09
            meals: 0.096
            movement: 0.09
          radiation: {left_arm: 0.17, both_arms: 0.02, jaw: 0.06, back: 0.08, nowhere: 0.66}
          onset: {sudden: 0.37, gradual: 0.63}
          severity: {mild: 0.73, severe: 0.27}
      pheochromocytoma: {p: 0.24, details: {character: {pressure: 0.6}, course: {episodic: 0.75}}}
      anaphylaxis: {p: 0.25, details: {character: {pressure: 0.85}}}
      copd_exacerbation:
        p: 0.28
        details:
          character: {pressure: 0.75, sharp: 0.09, tearing: 0.01, burning: 0.04}
          site: {central: 0.49, left: 0.32, right: 0.14, epigastric: 0.05}
          radiation: {left_arm: 0.17, both_arms: 0.02, jaw: 0.06, back: 0.075, nowhere: 0.665}
          trigger: {exertion: 0.22, slight_effort: 0.04, rest: 0.58, meals: 0.05, movement: 0.11}
      aortic_aneurysm:
        p: 0.055
        details: {character: {dull: 0.6, sharp: 0.2, pressure: 0.14}, onset: {sudden: 0.1}, trigger: {exertion: 0.19, slight_effort: 0.04, rest: 0.61, meals: 0.05, movement: 0.11}}
      painful_dissection:
        p: 0.84
        details:
          character: {pressure: 0.2, sharp: 0.365, tearing: 0.36, burning: 0.032, dull: 0.043}
          site: {central: 0.741, left: 0.15, right: 0.054, epigastric: 0.055}
          radiation:
            left_arm: 0.034
            both_arms: 0.013
            jaw: 0.21
            back: 0.609
            shoulder_ridge: 0.014
            nowhere: 0.12
          trigger: {exertion: 0.22, slight_effort: 0.15, rest: 0.461, meals: 0.069, movement: 0.1}
          breathing: {pleuritic: 0.09, not_pleuritic: 0.91}
          posture: {positional: 0.047, not_positional: 0.953}
          onset: {sudden: 0.95, gradual: 0.05}
          severity: {mild: 0.15, severe: 0.85}
          course: {episodic: 0.18, crescendo: 0.22, constant: 0.6}
          relief: {none: 0.88, anti_inflammatory: 0.02, worse_with_nitrate: 0.01}
          peak: {at_onset: 0.35}
          spread: {migrating: 0.2}
      endocarditis: {p: 0.056, details: {breathing: {pleuritic: 0.46, not_pleuritic: 0.54}, character: {pressure: 0.33, sharp: 0.33, tearing: 0.04, burning: 0.08, dull: 0.22}, trigger: {exertion: 0.19, slight_effort: 0.04, rest: 0.61, meals: 0.05, movement: 0.11}, onset: {sudden: 0.41, gradual: 0.59}, course: {episodic: 0.45, crescendo: 0.18, constant: 0.37}, peak: {at_onset: 0.033, building: 0.967}}}
      acute_pneumonitis: {p: 0.12, details: {breathing: {pleuritic: 0.65, not_pleuritic: 0.35}, site: {central: 0.54, left: 0.28, right: 0.13, epigastric: 0.05}}}
  back_pain:
    name: Back pain
    synonyms: [upper back pain, interscapular pain, flank pain, low back pain, loin pain,
      pain between shoulder blades, lumbago, dorsalgia, mid-back pain, spinal pain]
    section: symptoms
    silence: 0.48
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
        p: 0.16
        details:
          site: {interscapular: 0.1, flank: 0.801, low: 0.099}
          onset: {sudden: 0.15, gradual: 0.85}
          severity: {mild: 0.77, severe: 0.23}
      pancreatitis:
        p: 0.33
        details:
          onset: {sudden: 0.22, gradual: 0.78}
          severity: {mild: 0.77, severe: 0.23}
          site: {interscapular: 0.19, flank: 0.26, low: 0.55}
      myeloma: {p: 0.47, details: {site: {low: 0.7}, onset: {sudden: 0.23, gradual: 0.77}}}
      endocarditis: {p: 0.064, details: {site: {interscapular: 0.13, flank: 0.13, low: 0.74}}}
      acute_myocardial_infarction:
        p: 0.073
        details:
          site: {interscapular: 0.909, flank: 0.045, low: 0.046}
          onset: {sudden: 0.25, gradual: 0.75}
          trigger: {exertion: 0.29, rest: 0.71}
      hemorrhage:
        p: 0.15
        details: {site: {interscapular: 0.062, flank: 0.608, low: 0.33}, onset: {sudden: 0.7}, severity: {mild: 0.7, severe: 0.3}}
      systemic_embolism: {p: 0.069, details: {site: {flank: 0.85}, onset: {sudden: 0.85}}}
      unstable_angina: {p: 0.04, details: {site: {interscapular: 0.9}, trigger: {exertion: 0.5}}}
      stable_angina: {p: 0.024, details: {site: {interscapular: 0.9}, trigger: {exertion: 0.95}}}
      recent_myocardial_infarction: {p: 0.037, details: {site: {interscapular: 0.9}}}
      pleurisy:
        p: 0.069
        details:
          site: {interscapular: 0.34, flank: 0.567, low: 0.093}
          character: {sharp: 0.75}
          onset: {sudden: 0.23, gradual: 0.77}
          severity: {mild: 0.72, severe: 0.28}
          breathing: {pleuritic: 0.85}
      pneumothorax:
        p: 0.091
        details:
          site: {interscapular: 0.8}
          onset: {sudden: 0.9}
          character: {tearing: 0.02, sharp: 0.8}
          breathing: {pleuritic: 0.85}
      aortic_aneurysm: {p: 0.063, details: {onset: {sudden: 0.23, gradual: 0.77}}}
      nephrotic_syndrome:
        p: 0.061
        details: {site: {interscapular: 0.067, flank: 0.866, low: 0.067}}
      acute_kidney_injury:
        p: 0.065
        details: {site: {interscapular: 0.09, flank: 0.817, low: 0.093}, onset: {sudden: 0.2, gradual: 0.8}}
      inflammatory_arthritis: {p: 0.12, details: {site: {low: 0.85}}}
      painful_dissection:
        p: 0.54
        details:
          character: {tearing: 0.39, sharp: 0.49, dull: 0.12}
          onset: {sudden: 0.946, gradual: 0.054}
          severity: {severe: 0.9}
          site: {interscapular: 0.71, flank: 0.1, low: 0.19}
          trigger: {exertion: 0.047, rest: 0.953}
          spread: {migrating: 0.3}
      pulmonary_infarction:
        p: 0.11
        details: {site: {interscapular: 0.27, flank: 0.63, low: 0.1}, breathing: {pleuritic: 0.85}, onset: {sudden: 0.23, gradual: 0.77}}
      pericarditis: {p: 0.043, details: {site: {interscapular: 0.9}, breathing: {pleuritic: 0.8}}}
      osteoarthritis: {p: 0.11, details: {site: {interscapular: 0.09, flank: 0.092, low: 0.818}, onset: {sudden: 0.22, gradual: 0.78}}}
      osteoporosis: {p: 0.084, details: {onset: {sudden: 0.22, gradual: 0.78}, site: {interscapular: 0.18, flank: 0.25, low: 0.57}}}
      spondyloarthritis: {p: 0.5, details: {site: {low: 0.85}}}
      metastatic_cancer: 0.12
  arm_or_jaw_pain:
    name: "Arm, neck or jaw pain"
    synonyms: [arm pain, left arm pain, jaw pain, neck pain, shoulder pain, left arm numbness,
      arm numbness, throat tightness, arm heaviness, mandibular pain, shoulder tip pain,
      trapezius pain, forearm pain]
    section: symptoms
    silence: 0.11
    prior: 0.011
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
        p: 0.17
        details:
          site: {jaw: 0.21, arm: 0.48, shoulder: 0.21, neck: 0.1}
          trigger: {exertion: 0.2}
          onset: {sudden: 0.5}
          course: {episodic: 0.33, crescendo: 0.15, constant: 0.52}
      unstable_angina:
        p: 0.25
        details:
          trigger: {exertion: 0.39, rest: 0.61}
          site: {jaw: 0.467, arm: 0.28, shoulder: 0.18, neck: 0.073}
          course: {episodic: 0.581, crescendo: 0.33, constant: 0.089}
          relief: {nitroglycerin: 0.8}
      stable_angina:
        p: 0.17
        details:
          trigger: {exertion: 0.95}
          site: {jaw: 0.18, arm: 0.559, shoulder: 0.18, neck: 0.081}
          course: {episodic: 0.88}
          relief: {nitroglycerin: 0.8}
      pericarditis:
        p: 0.072
        details:
          site: {jaw: 0.058, arm: 0.069, shoulder: 0.713, neck: 0.16}
          breathing: {pleuritic: 0.75}
      takotsubo_cardiomyopathy:
        p: 0.052
        details: {site: {jaw: 0.39, arm: 0.35, shoulder: 0.16, neck: 0.1}}
      recent_myocardial_infarction:
        p: 0.11
        details: {site: {jaw: 0.28, arm: 0.44, shoulder: 0.18, neck: 0.1}}
      coronary_spasm: {p: 0.11, details: {relief: {nitroglycerin: 0.8}}}
      pneumothorax:
        p: 0.12
        details:
          site: {jaw: 0.062, arm: 0.063, shoulder: 0.808, neck: 0.067}
          breathing: {pleuritic: 0.75}
          onset: {sudden: 0.92}
      pleurisy:
        p: 0.1
        details:
          site: {jaw: 0.042, arm: 0.042, shoulder: 0.876, neck: 0.04}
          breathing: {pleuritic: 0.77, not_pleuritic: 0.23}
      anaphylaxis: {p: 0.3, details: {site: {jaw: 0.95}}}
      hyperthyroidism: {p: 0.054, details: {site: {jaw: 0.06, arm: 0.059, shoulder: 0.06, neck: 0.821}}}
      painful_dissection:
        p: 0.18
        details: {site: {jaw: 0.421, arm: 0.18, shoulder: 0.099, neck: 0.3}, onset: {sudden: 0.92}, trigger: {exertion: 0.071, rest: 0.929}, course: {episodic: 0.38, crescendo: 0.15, constant: 0.47}}
      infarct_like_myocarditis: {p: 0.15, details: {site: {jaw: 0.27, arm: 0.43, shoulder: 0.2, neck: 0.1}}}
      hemorrhage: {p: 0.064, details: {site: {shoulder: 0.9}}}
      severe_aortic_stenosis: {p: 0.03, details: {trigger: {exertion: 0.95}}}
      myocardial_ischemia: 0.03
      chest_wall_pain: {p: 0.07, details: {site: {shoulder: 0.6}}}
      polymyalgia: {p: 0.5, details: {site: {shoulder: 0.7}}}
  autonomic_symptoms:
    name: "Sweating, nausea or pallor with an attack"
    section: symptoms
    silence: 0
    masks: [sweating, nausea, vomiting]
    prior: 0.004
    causes:
      acute_myocardial_infarction: 0.27
      unstable_angina: 0.13
      coronary_spasm: 0.25
      takotsubo_cardiomyopathy: 0.23
      infarct_like_myocarditis: 0.23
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
    prior: 0.016
    causes:
      reflux: 0.68
      connective_tissue_disease: 0.3
      inferior_infarction: 0.071
      recent_myocardial_infarction: 0.091
      acute_myocardial_infarction: 0.041
      unstable_angina: 0.054
      peptic_ulcer: 0.3
    silence: 0.33

  # Breathing
  dyspnea:
    name: Dyspnea
    synonyms: [shortness of breath, short of breath, SOB, breathlessness, breathless,
      difficulty breathing, trouble breathing, air hunger, winded, puffed, dyspnoeic]
    section: symptoms
    silence: 0.42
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
        p: 0.75
        details:
          effort: {exertion: 0.789, slight_effort: 0.12, rest: 0.091}
          onset: {sudden: 0.2, gradual: 0.756, episodic: 0.044}
      pulmonary_congestion:
        p: 0.63
        details:
          effort: {exertion: 0.53, slight_effort: 0.27, rest: 0.2}
          onset: {sudden: 0.3, gradual: 0.666, episodic: 0.034}
      pulmonary_edema:
        p: 0.91
        details:
          effort: {rest: 0.78, slight_effort: 0.13}
          onset: {sudden: 0.783, gradual: 0.2, episodic: 0.017}
      chronic_heart_failure:
        p: 0.32
        details:
          effort: {exertion: 0.68, slight_effort: 0.2, rest: 0.12}
          onset: {sudden: 0.05, gradual: 0.895, episodic: 0.055}
      low_cardiac_output:
        p: 0.17
        details:
          effort: {exertion: 0.57, slight_effort: 0.15, rest: 0.28}
          onset: {sudden: 0.16, gradual: 0.74, episodic: 0.1}
      right_heart_failure:
        p: 0.22
        details:
          effort: {exertion: 0.76, slight_effort: 0.15, rest: 0.09}
          onset: {sudden: 0.05, gradual: 0.89}
      hypoxemia:
        p: 0.32
        details:
          effort: {exertion: 0.47, slight_effort: 0.19, rest: 0.34}
          onset: {sudden: 0.092, gradual: 0.827, episodic: 0.081}
      pulmonary_embolism:
        p: 0.71
        details:
          effort: {exertion: 0.52, slight_effort: 0.15, rest: 0.33}
          onset: {sudden: 0.823, gradual: 0.16, episodic: 0.017}
      pneumothorax:
        p: 0.77
        details:
          effort: {exertion: 0.24, slight_effort: 0.2, rest: 0.56}
          onset: {sudden: 0.849, gradual: 0.069, episodic: 0.082}
      pneumonia:
        p: 0.41
        details:
          onset: {sudden: 0.14, gradual: 0.84}
          effort: {exertion: 0.67, slight_effort: 0.12, rest: 0.21}
      ards:
        p: 0.9
        details:
          effort: {exertion: 0.2, slight_effort: 0.18, rest: 0.62}
          onset: {sudden: 0.23, gradual: 0.752, episodic: 0.018}
      asthma_attack:
        p: 0.93
        details:
          effort: {exertion: 0.22, slight_effort: 0.2, rest: 0.58}
          onset: {sudden: 0.54, gradual: 0.26, episodic: 0.2}
      asthma:
        p: 0.32
        details:
          onset: {sudden: 0.12, gradual: 0.12, episodic: 0.76}
          effort: {exertion: 0.29, slight_effort: 0.21, rest: 0.5}
      copd_exacerbation:
        p: 0.92
        details:
          effort: {exertion: 0.3, slight_effort: 0.35, rest: 0.35}
          onset: {sudden: 0.095, gradual: 0.85, episodic: 0.055}
      copd:
        p: 0.61
        details:
          effort: {exertion: 0.73, slight_effort: 0.18, rest: 0.09}
          onset: {sudden: 0.045, gradual: 0.835, episodic: 0.12}
      interstitial_lung_disease:
        p: 0.93
        details:
          effort: {exertion: 0.6, slight_effort: 0.26, rest: 0.14}
          onset: {sudden: 0.046, gradual: 0.899, episodic: 0.055}
      pulmonary_hypertension:
        p: 0.85
        details:
          effort: {exertion: 0.45, slight_effort: 0.34, rest: 0.21}
          onset: {sudden: 0.066, gradual: 0.867, episodic: 0.067}
      cor_pulmonale:
        p: 0.56
        details:
          effort: {exertion: 0.75, slight_effort: 0.15, rest: 0.1}
          onset: {sudden: 0.05, gradual: 0.89}
      pleural_effusion:
        p: 0.31
        details:
          effort: {exertion: 0.51, slight_effort: 0.18, rest: 0.31}
          onset: {sudden: 0.18, gradual: 0.72, episodic: 0.1}
      bronchiectasis: {p: 0.38, details: {effort: {exertion: 0.51, slight_effort: 0.18, rest: 0.31}}}
      lung_cancer: {p: 0.29, details: {effort: {exertion: 0.5, slight_effort: 0.17, rest: 0.33}}}
      obesity_hypoventilation:
        p: 0.58
        details: {onset: {sudden: 0.19, gradual: 0.71, episodic: 0.1}, effort: {exertion: 0.55, slight_effort: 0.14, rest: 0.31}}
      cardiac_tamponade:
        p: 0.79
        details: {effort: {exertion: 0.43, slight_effort: 0.18, rest: 0.39}, onset: {sudden: 0.18, gradual: 0.734, episodic: 0.086}}
      pericardial_effusion:
        p: 0.53
        details:
          effort: {exertion: 0.782, slight_effort: 0.12, rest: 0.098}
          onset: {sudden: 0.05, gradual: 0.89}
      constrictive_pericarditis:
        p: 0.67
        details:
          effort: {exertion: 0.808, slight_effort: 0.12, rest: 0.072}
          onset: {sudden: 0.05, gradual: 0.89}
      pericarditis: {p: 0.12, details: {effort: {exertion: 0.47, slight_effort: 0.18, rest: 0.35}}}
      myocarditis: {p: 0.22, details: {effort: {exertion: 0.51, slight_effort: 0.17, rest: 0.32}}}
      takotsubo_cardiomyopathy:
        p: 0.11
        details:
          effort: {exertion: 0.22, slight_effort: 0.2, rest: 0.58}
          onset: {sudden: 0.7, gradual: 0.24, episodic: 0.06}
      acute_myocardial_infarction:
        p: 0.2
        details:
          effort: {exertion: 0.28, slight_effort: 0.25, rest: 0.47}
          onset: {sudden: 0.62, gradual: 0.28, episodic: 0.1}
      unstable_angina:
        p: 0.17
        details:
          effort: {exertion: 0.52, slight_effort: 0.17, rest: 0.31}
          onset: {sudden: 0.18, gradual: 0.67, episodic: 0.15}
      stable_angina:
        p: 0.23
        details:
          effort: {exertion: 0.759, slight_effort: 0.15, rest: 0.091}
          onset: {sudden: 0.05, gradual: 0.41, episodic: 0.54}
      aortic_dissection:
        p: 0.094
        details: {effort: {exertion: 0.2, slight_effort: 0.2, rest: 0.6}, onset: {sudden: 0.85}}
      severe_aortic_stenosis:
        p: 0.62
        details:
          effort: {exertion: 0.794, slight_effort: 0.13, rest: 0.076}
          onset: {sudden: 0.046, gradual: 0.9, episodic: 0.054}
      severe_aortic_regurgitation:
        p: 0.59
        details:
          effort: {exertion: 0.771, slight_effort: 0.14, rest: 0.089}
          onset: {sudden: 0.05, gradual: 0.89}
      severe_mitral_regurgitation:
        p: 0.56
        details:
          effort: {exertion: 0.73, slight_effort: 0.17, rest: 0.1}
          onset: {sudden: 0.055, gradual: 0.876, episodic: 0.069}
      mitral_stenosis:
        p: 0.5
        details:
          effort: {exertion: 0.75, slight_effort: 0.14, rest: 0.11}
          onset: {sudden: 0.05, gradual: 0.89}
      hypertrophic_cardiomyopathy:
        p: 0.42
        details:
          effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}
          onset: {sudden: 0.05, gradual: 0.81, episodic: 0.14}
      hypertensive_heart_disease:
        p: 0.42
        details:
          effort: {exertion: 0.69, slight_effort: 0.19, rest: 0.12}
          onset: {sudden: 0.05, gradual: 0.897, episodic: 0.053}
      atrial_septal_defect:
        p: 0.5
        details:
          effort: {exertion: 0.69, slight_effort: 0.2, rest: 0.11}
          onset: {sudden: 0.05, gradual: 0.89}
      ventricular_septal_defect:
        p: 0.12
        details:
          effort: {exertion: 0.72, slight_effort: 0.17, rest: 0.11}
          onset: {sudden: 0.05, gradual: 0.89}
      pulmonic_stenosis:
        p: 0.37
        details:
          effort: {exertion: 0.74, slight_effort: 0.16, rest: 0.1}
          onset: {sudden: 0.05, gradual: 0.89}
      mitral_prolapse: {p: 0.14, details: {onset: {sudden: 0.22, gradual: 0.6, episodic: 0.18}}}
      ventricular_septal_rupture:
        p: 0.45
        details:
          effort: {exertion: 0.26, slight_effort: 0.2, rest: 0.54}
          onset: {sudden: 0.69, gradual: 0.25, episodic: 0.06}
      endocarditis: {p: 0.11, details: {effort: {exertion: 0.47, slight_effort: 0.17, rest: 0.36}, onset: {sudden: 0.18, gradual: 0.727, episodic: 0.093}}}
      rapid_atrial_fibrillation:
        p: 0.39
        details: {onset: {sudden: 0.19, gradual: 0.71, episodic: 0.1}, effort: {exertion: 0.49, slight_effort: 0.17, rest: 0.34}}
      atrial_flutter:
        p: 0.35
        details: {effort: {exertion: 0.48, slight_effort: 0.18, rest: 0.34}}
      supraventricular_tachycardia: {p: 0.31, details: {onset: {sudden: 0.5, episodic: 0.4}}}
      ventricular_tachycardia: {p: 0.33, details: {onset: {sudden: 0.5, episodic: 0.4}}}
      heart_block: {p: 0.26, details: {effort: {exertion: 0.6, slight_effort: 0.15, rest: 0.25}}}
      anemia:
        p: 0.56
        details:
          effort: {exertion: 0.702, slight_effort: 0.21, rest: 0.088}
          onset: {sudden: 0.05, gradual: 0.904, episodic: 0.046}
      hyperthyroidism:
        p: 0.35
        details:
          effort: {exertion: 0.807, slight_effort: 0.12, rest: 0.073}
          onset: {sudden: 0.05, gradual: 0.894, episodic: 0.056}
      overt_hypothyroidism:
        p: 0.32
        details:
          effort: {exertion: 0.8, slight_effort: 0.12, rest: 0.08}
          onset: {sudden: 0.05, gradual: 0.89}
      metabolic_acidosis_state:
        p: 0.3
        details:
          effort: {exertion: 0.44, slight_effort: 0.2, rest: 0.36}
          onset: {sudden: 0.13, gradual: 0.792, episodic: 0.078}
      uremia: 0.24
      ascites_state: 0.15
      obesity:
        p: 0.016
        details:
          effort: {exertion: 0.65, slight_effort: 0.22, rest: 0.13}
          onset: {sudden: 0.05, gradual: 0.895, episodic: 0.055}
      panic_attack:
        p: 0.69
        details:
          effort: {exertion: 0.18, slight_effort: 0.2, rest: 0.62}
          onset: {sudden: 0.44, gradual: 0.05, episodic: 0.51}
      anaphylaxis:
        p: 0.7
        details: {effort: {exertion: 0.22, slight_effort: 0.2, rest: 0.58}, onset: {sudden: 0.952, gradual: 0.025, episodic: 0.023}}
      severe_myocarditis:
        p: 0.54
        details:
          effort: {exertion: 0.54, slight_effort: 0.16, rest: 0.3}
          onset: {sudden: 0.22, gradual: 0.68, episodic: 0.1}
      large_ventricular_septal_defect:
        p: 0.71
        details:
          effort: {exertion: 0.72, slight_effort: 0.17, rest: 0.11}
          onset: {sudden: 0.054, gradual: 0.88, episodic: 0.066}
      severe_tricuspid_regurgitation:
        p: 0.22
        details:
          effort: {exertion: 0.7, slight_effort: 0.19, rest: 0.11}
          onset: {sudden: 0.05, gradual: 0.89}
      hfpef:
        p: 0.73
        details:
          effort: {exertion: 0.71, slight_effort: 0.18, rest: 0.11}
          onset: {sudden: 0.05, gradual: 0.81, episodic: 0.14}
      myxedema_coma: 0.25
      pheochromocytoma: {p: 0.24, details: {onset: {sudden: 0.5, episodic: 0.4}}}
      atrial_myxoma: 0.37
      prosthetic_valve_failure: 0.5
      high_output_failure: {p: 0.63, details: {onset: {sudden: 0.22, gradual: 0.68, episodic: 0.1}, effort: {exertion: 0.46, slight_effort: 0.19, rest: 0.35}}}
      sepsis:
        p: 0.34
        details:
          effort: {exertion: 0.58, slight_effort: 0.17, rest: 0.25}
          onset: {sudden: 0.12, gradual: 0.794, episodic: 0.086}
      tuberculosis: 0.28
      nephrotic_syndrome: 0.17
      sick_sinus_syndrome: 0.2
      fibrillating_now:
        p: 0.088
        details: {effort: {exertion: 0.5, slight_effort: 0.17, rest: 0.33}, onset: {sudden: 0.2, gradual: 0.69, episodic: 0.11}}
      free_wall_rupture: {p: 0.19, details: {onset: {sudden: 0.85}}}
      right_ventricular_infarction:
        p: 0.2
        details: {effort: {exertion: 0.54, slight_effort: 0.17, rest: 0.29}}
      patent_ductus_arteriosus: 0.35
      right_to_left_atrial_shunt: {p: 0.6, details: {onset: {sudden: 0.18, gradual: 0.72, episodic: 0.1}}}
      acute_mitral_regurgitation:
        p: 0.6
        details:
          effort: {exertion: 0.22, slight_effort: 0.18, rest: 0.6}
          onset: {sudden: 0.762, gradual: 0.21, episodic: 0.028}
      acute_aortic_regurgitation:
        p: 0.45
        details:
          effort: {exertion: 0.25, slight_effort: 0.18, rest: 0.57}
          onset: {sudden: 0.72, gradual: 0.25}
      chronic_thromboembolic_disease:
        p: 0.4
        details: {effort: {exertion: 0.75}, onset: {sudden: 0.05, gradual: 0.88}}
      opportunistic_pneumonia:
        p: 0.85
        details:
          effort: {exertion: 0.63, slight_effort: 0.17, rest: 0.2}
          onset: {sudden: 0.05, gradual: 0.92}
      acute_pneumonitis:
        p: 0.5
        details:
          effort: {exertion: 0.42, slight_effort: 0.27, rest: 0.31}
          onset: {sudden: 0.2, gradual: 0.72}
  orthopnea:
    name: Orthopnea
    synonyms: [cannot lie flat, unable to lie flat, sleeps sitting up, sleeps in a chair,
      sleeps propped up, dyspnea lying flat, dyspnea when supine, two-pillow orthopnea,
      three-pillow orthopnea, bendopnea]
    section: symptoms
    silence: 0.15
    masks: [dyspnea, nocturnal_dyspnea]
    prior: 0.023
    causes:
      high_left_atrial_pressure: 0.21
      pulmonary_congestion: 0.44
      pericardial_effusion: 0.17
      cardiac_tamponade: 0.22
      constrictive_pericarditis: 0.11
      copd_exacerbation: 0.35
      copd: 0.15
      asthma_attack: 0.33
      pleural_effusion: 0.096
      ascites_state: 0.087
      obesity_hypoventilation: 0.29
      pulmonary_hypertension: 0.12
      obesity: 0.03
      hypoxemia: 0.092
      asthma: 0.076
      pericarditis: 0.064
      severe_myocarditis: 0.12
  nocturnal_dyspnea:
    name: Paroxysmal nocturnal dyspnea
    synonyms: [PND, nocturnal dyspnea, wakes breathless, waking up breathless,
      wakes at night short of breath, night-time dyspnea, wakes gasping]
    section: symptoms
    silence: 0.74
    masks: [dyspnea]
    prior: 0.015
    causes:
      high_left_atrial_pressure: {p: 0.054, onset: "3 days"}
      pulmonary_congestion: {p: 0.068, onset: "3 days"}
      asthma: 0.5
      copd: 0.17
      sleep_apnea: 0.14
      copd_exacerbation: 0.15
      reflux: 0.046
      anxiety_disorder: 0.04
      chronic_heart_failure: {p: 0.54, when: [high_left_atrial_pressure], onset: "3 days"}
  platypnea:
    name: Breathless or hypoxic when upright
    synonyms: [platypnea, orthodeoxia, platypnea-orthodeoxia, dyspnea worse when upright,
      desaturation when upright]
    section: symptoms
    silence: 0.31
    prior: 0.00029
    causes: {cirrhosis: 0.02, right_to_left_atrial_shunt: 0.55}
  variable_breathing:
    name: Breathing that varies with triggers
    synonyms: [symptoms worse at night, symptoms at night, nocturnal symptoms,
      symptoms worse in spring, symptoms worse in winter, worse in cold air, worse around cats,
      worse around pets, worse with dust, symptoms improve on holiday, better away from work,
      symptoms after exercise, symptom-free between episodes, better on weekends]
    section: symptoms
    silence: 0.28
    prior: 0.0037
    causes:
      asthma: 0.76
      copd: 0.12
      asthma_attack: 0.3
      interstitial_lung_disease: {p: 0.04, scaled: {bird_exposure or dust_exposure: 6}}
      acute_pneumonitis: 0.23
  inhaler_response:
    name: Relief with a bronchodilator
    synonyms: [relieved by inhaler, eased by albuterol, improves with albuterol]
    section: symptoms
    silence: 0.077
    prior: 0.0027
    causes:
      asthma: 0.35
      asthma_attack: 0.4
      copd_exacerbation: 0.25
      copd: 0.19
  exercise_intolerance:
    name: Reduced exercise tolerance
    synonyms: [exercise intolerance, decreased exercise tolerance, reduced exercise capacity,
      effort intolerance, poor exercise tolerance, functional decline]
    section: symptoms
    importance: minor
    silence: 0.19
    prior: 0.048
    causes:
      chronic_heart_failure: 0.69
      low_cardiac_output: 0.5
      pulmonary_hypertension: 0.58
      copd: 0.44
      interstitial_lung_disease: 0.5
      anemia: 0.47
      severe_aortic_stenosis: 0.47
      hypertrophic_cardiomyopathy: 0.4
      atrial_septal_defect: 0.5
      heart_block: 0.58
      fibrillating_now: 0.26
      constrictive_pericarditis: 0.5
      overt_hypothyroidism: 0.3
      stable_angina: 0.35
      large_ventricular_septal_defect: 0.7
      high_left_atrial_pressure: 0.23
      restrictive_cardiomyopathy: 0.35
      pulmonary_embolism: 0.18
      severe_mitral_regurgitation: 0.37
      severe_aortic_regurgitation: 0.41
      mitral_stenosis: 0.4
      severe_tricuspid_regurgitation: 0.37
      myocarditis: 0.2
      hyperthyroidism: 0.19
      sick_sinus_syndrome: 0.35
      pericardial_effusion: 0.21
      asthma: 0.1
      endocarditis: 0.11
      pulmonic_stenosis: 0.3
  cough:
    name: Cough
    synonyms: [coughing]
    section: symptoms
    silence: 0.82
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
      copd_exacerbation: {p: 0.86, details: {sputum: {dry: 0.14, productive: 0.86}}}
      copd:
        p: 0.68
        details:
          sputum: {dry: 0.14, productive: 0.86}
          pattern: {nocturnal: 0.16, morning: 0.71, any_time: 0.13}
      asthma:
        p: 0.64
        details:
          sputum: {dry: 0.69, productive: 0.31}
          pattern: {nocturnal: 0.68, morning: 0.16, any_time: 0.16}
      asthma_attack:
        p: 0.6
        details: {sputum: {dry: 0.69, productive: 0.31}, pattern: {nocturnal: 0.5}}
      interstitial_lung_disease:
        p: 0.8
        details: {sputum: {dry: 0.908, productive: 0.092}, pattern: {nocturnal: 0.29, morning: 0.41, any_time: 0.3}}
      pulmonary_congestion:
        p: 0.28
        details:
          sputum: {dry: 0.58, productive: 0.42}
          pattern: {nocturnal: 0.75, morning: 0.13, any_time: 0.12}
      pulmonary_embolism:
        p: 0.18
        details: {sputum: {dry: 0.81, productive: 0.19}, pattern: {nocturnal: 0.19, morning: 0.25, any_time: 0.56}}
      viral_illness:
        p: 0.21
        details:
          sputum: {dry: 0.47, productive: 0.53}
          pattern: {nocturnal: 0.19, morning: 0.25, any_time: 0.56}
      tuberculosis: {p: 0.73, details: {sputum: {dry: 0.28, productive: 0.72}}}
      lung_cancer: 0.53
      bronchiectasis: {p: 0.92, details: {sputum: {productive: 0.95}, pattern: {morning: 0.7}}}
      ards: {p: 0.5, details: {sputum: {dry: 0.64, productive: 0.36}}}
      pleural_effusion: {p: 0.27, details: {sputum: {dry: 0.85}}}
      pericardial_effusion:
        p: 0.24
        details:
          sputum: {dry: 0.86, productive: 0.14}
          pattern: {nocturnal: 0.18, morning: 0.23, any_time: 0.59}
      pneumothorax:
        p: 0.17
        details:
          sputum: {dry: 0.914, productive: 0.086}
          pattern: {nocturnal: 0.15, morning: 0.25, any_time: 0.6}
      mitral_stenosis: 0.15
      right_sided_endocarditis: {p: 0.63, details: {sputum: {dry: 0.7, productive: 0.3}}}
      ace_inhibitor: {p: 0.03, details: {sputum: {dry: 0.95}}}
      sarcoidosis: {p: 0.29, details: {sputum: {dry: 0.9}}}
      pulmonary_hypertension: {p: 0.089, details: {sputum: {dry: 0.86, productive: 0.14}}}
      pericarditis: {p: 0.083, details: {sputum: {dry: 0.9}}}
      smoker:
        p: 0.042
        details:
          sputum: {dry: 0.55, productive: 0.45}
          pattern: {nocturnal: 0.17, morning: 0.25, any_time: 0.58}
      pulmonary_infarction: {p: 0.34, details: {sputum: {dry: 0.7}}}
      cor_pulmonale:
        p: 0.24
        details:
          sputum: {dry: 0.66, productive: 0.34}
          pattern: {nocturnal: 0.2, morning: 0.27, any_time: 0.53}
      constrictive_pericarditis: {p: 0.12, details: {sputum: {dry: 0.85}}}
      reflux:
        p: 0.048
        details: {sputum: {dry: 0.9}, pattern: {nocturnal: 0.18, morning: 0.25, any_time: 0.57}}
      hypereosinophilia: 0.27
      coughing_pneumonia:
        p: 0.953
        details:
          sputum: {dry: 0.63, productive: 0.37}
          pattern: {nocturnal: 0.052, morning: 0.056, any_time: 0.892}
      endocarditis: 0.11
      high_left_atrial_pressure: {p: 0.048, details: {sputum: {dry: 0.78, productive: 0.22}, pattern: {nocturnal: 0.6}}}
      acute_pneumonitis: {p: 0.5, details: {sputum: {dry: 0.78, productive: 0.22}}}
      opportunistic_pneumonia: {p: 0.8, details: {sputum: {dry: 0.86, productive: 0.14}}}
  sputum:
    name: Sputum
    synonyms: [phlegm, expectoration, sputum production]
    section: symptoms
    silence: 0.49
    masks: [cough]
    prior: 0.024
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
        p: 0.75
        details:
          kind: {mucoid: 0.31, purulent: 0.656, frothy: 0.023, foul: 0.011}
          amount: {unchanged: 0.11, increased: 0.89}
      copd:
        p: 0.59
        details: {kind: {mucoid: 0.873, purulent: 0.099, frothy: 0.019}, amount: {unchanged: 0.922, increased: 0.078}}
      bronchiectasis:
        p: 0.9
        details:
          kind: {mucoid: 0.09, purulent: 0.823, frothy: 0.018, foul: 0.069}
          amount: {unchanged: 0.7, increased: 0.3}
      pulmonary_edema:
        p: 0.29
        details: {kind: {mucoid: 0.065, purulent: 0.06, frothy: 0.865}, amount: {unchanged: 0.51, increased: 0.49}}
      pulmonary_congestion:
        p: 0.049
        details:
          kind: {mucoid: 0.497, purulent: 0.043, frothy: 0.45}
          amount: {unchanged: 0.57, increased: 0.43}
      tuberculosis: {p: 0.5, details: {kind: {mucoid: 0.63, purulent: 0.35}}}
      viral_illness: {p: 0.12, details: {kind: {mucoid: 0.59, purulent: 0.39}}}
      asthma_attack: {p: 0.14, details: {kind: {mucoid: 0.8, foul: 0.01}}}
      lung_cancer: 0.15
      interstitial_lung_disease:
        p: 0.1
        details: {kind: {mucoid: 0.852, purulent: 0.046, frothy: 0.055, foul: 0.047}, amount: {unchanged: 0.64, increased: 0.36}}
      ards: {p: 0.13, details: {kind: {mucoid: 0.32, purulent: 0.22, frothy: 0.44, foul: 0.02}, amount: {unchanged: 0.65, increased: 0.35}}}
      asthma: {p: 0.068, details: {kind: {mucoid: 0.853, purulent: 0.05, frothy: 0.047, foul: 0.05}}}
      coughing_pneumonia:
        p: 0.71
        details:
          kind: {mucoid: 0.084, purulent: 0.805, frothy: 0.017, foul: 0.094}
          amount: {unchanged: 0.1, increased: 0.9}
  hemoptysis:
    name: Hemoptysis
    synonyms: [coughing blood, coughing up blood, blood-streaked sputum, bloody sputum,
      blood-tinged sputum]
    section: symptoms
    importance: grave
    silence: 0.73
    masks: [cough, sputum]
    prior: 0.009
    causes:
      pulmonary_embolism: 0.018
      pneumonia: 0.029
      tuberculosis: 0.28
      lung_cancer: 0.3
      bronchiectasis: 0.25
      mitral_stenosis: 0.11
      pulmonary_edema: 0.071
      acute_mitral_regurgitation: 0.22
      eisenmenger_syndrome: 0.22
      pulmonary_hypertension: 0.043
      right_sided_endocarditis: 0.15
      glomerulonephritis: 0.07
      copd_exacerbation: 0.03
      pulmonary_infarction: 0.23
      aortic_dissection: 0.015
      ards: 0.037
      interstitial_lung_disease: 0.02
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
    silence: 0.37
    prior: 0.035
    causes: {sleep_apnea: 0.9, obesity_hypoventilation: 0.9, overt_hypothyroidism: 0.15}

  # Rhythm and perfusion
  palpitations:
    name: Palpitations
    synonyms: [racing heartbeat, racing heart, heart racing, pounding heart, fluttering,
      skipped beats, irregular heartbeat, rapid heartbeat, fast heartbeat, awareness of heartbeat,
      forceful heartbeat]
    section: symptoms
    silence: 0.84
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
          rhythm: {rapid: 0.45, irregular: 0.41, skipped: 0.05, forceful: 0.09}
          onset: {sudden: 0.82, gradual: 0.18}
      atrial_fibrillation:
        p: 0.51
        details: {rhythm: {rapid: 0.21, irregular: 0.621, skipped: 0.1, forceful: 0.069}, onset: {sudden: 0.74, gradual: 0.26}}
      atrial_flutter:
        p: 0.58
        details: {rhythm: {rapid: 0.78, forceful: 0.15}, onset: {sudden: 0.92}}
      supraventricular_tachycardia:
        p: 0.94
        details:
          rhythm: {rapid: 0.794, irregular: 0.033, skipped: 0.033, forceful: 0.14}
          onset: {sudden: 0.927, gradual: 0.073}
      ventricular_tachycardia:
        p: 0.66
        details: {rhythm: {rapid: 0.78, forceful: 0.15}, onset: {sudden: 0.915, gradual: 0.085}}
      ectopy: {p: 0.16, details: {rhythm: {rapid: 0.2, irregular: 0.11, skipped: 0.57, forceful: 0.12}}}
      hyperthyroidism:
        p: 0.51
        details:
          rhythm: {rapid: 0.533, irregular: 0.064, skipped: 0.073, forceful: 0.33}
          trigger: {exertion: 0.64, rest: 0.36}
      mitral_prolapse: {p: 0.65, details: {rhythm: {rapid: 0.22, irregular: 0.12, skipped: 0.52, forceful: 0.14}}}
      hypertrophic_cardiomyopathy:
        p: 0.3
        details: {rhythm: {rapid: 0.42, irregular: 0.13, skipped: 0.2, forceful: 0.25}, trigger: {exertion: 0.6}}
      severe_aortic_regurgitation:
        p: 0.33
        details: {rhythm: {rapid: 0.25, irregular: 0.04, skipped: 0.04, forceful: 0.67}, trigger: {exertion: 0.6}}
      severe_mitral_regurgitation: {p: 0.19, details: {trigger: {exertion: 0.6}}}
      mitral_stenosis:
        p: 0.17
        details: {rhythm: {irregular: 0.58, rapid: 0.26}, trigger: {exertion: 0.6}}
      atrial_septal_defect: {p: 0.2, details: {trigger: {exertion: 0.6}}}
      ventricular_septal_defect: 0.17
      anemia: {p: 0.098, details: {rhythm: {forceful: 0.65, rapid: 0.27}, trigger: {exertion: 0.6}}}
      panic_attack: {p: 0.83, details: {rhythm: {rapid: 0.564, irregular: 0.054, skipped: 0.052, forceful: 0.33}}}
      pheochromocytoma:
        p: 0.72
        details: {rhythm: {rapid: 0.51, irregular: 0.06, skipped: 0.06, forceful: 0.37}}
      myocarditis: 0.27
      sinus_tachycardia:
        p: 0.043
        details: {rhythm: {rapid: 0.55, forceful: 0.33}, trigger: {exertion: 0.6}}
      digoxin_toxicity: 0.13
      arrhythmogenic_cardiomyopathy: {p: 0.47, details: {trigger: {exertion: 0.6}, rhythm: {rapid: 0.34, irregular: 0.08, skipped: 0.29, forceful: 0.29}}}
      preexcitation:
        p: 0.4
        details: {rhythm: {rapid: 0.78, forceful: 0.15}, onset: {sudden: 0.92}}
      sick_sinus_syndrome: 0.26
      pulmonary_hypertension: {p: 0.095, details: {trigger: {exertion: 0.6}}}
      high_output_failure:
        p: 0.12
        details: {rhythm: {forceful: 0.65, rapid: 0.27}, trigger: {exertion: 0.6}}
      tricuspid_regurgitation: 0.14
      takotsubo_cardiomyopathy: 0.097
      dilated_cardiomyopathy: {p: 0.21, details: {trigger: {exertion: 0.6}, rhythm: {rapid: 0.533, irregular: 0.067, skipped: 0.2, forceful: 0.2}}}
      pulmonary_embolism: {p: 0.12, details: {onset: {sudden: 0.31, gradual: 0.69}}}
      heart_block: 0.084
      restrictive_cardiomyopathy: 0.1
      low_potassium: 0.066
      ebstein_anomaly: 0.33
      atrial_myxoma: 0.18
      patent_ductus_arteriosus: {p: 0.2, details: {trigger: {exertion: 0.6}}}
      acute_myocardial_infarction: 0.047
      pericarditis: 0.058
      long_qt_state: 0.045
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
    silence: 0.86
    masks: [dizziness]
    prior: 0.0046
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
        p: 0.26
        details:
          setting: {exertion: 0.838, standing: 0.058, no_warning: 0.063, situational: 0.041}
      hypertrophic_cardiomyopathy:
        p: 0.2
        details: {setting: {exertion: 0.551, standing: 0.22, no_warning: 0.16, situational: 0.069}}
      pulmonary_hypertension:
        p: 0.13
        details:
          setting: {exertion: 0.838, standing: 0.06, no_warning: 0.064, situational: 0.038}
      heart_block:
        p: 0.44
        details: {setting: {exertion: 0.066, standing: 0.093, no_warning: 0.782, situational: 0.059}}
      ventricular_tachycardia: {p: 0.59, details: {setting: {exertion: 0.23, standing: 0.035, no_warning: 0.7, situational: 0.035}}}
      sick_sinus_syndrome: {p: 0.35, details: {setting: {no_warning: 0.75, situational: 0.05}}}
      massive_pulmonary_embolism:
        p: 0.44
        details: {setting: {exertion: 0.42, standing: 0.12, no_warning: 0.35, situational: 0.11}}
      aortic_dissection:
        p: 0.083
        details:
          setting: {exertion: 0.075, standing: 0.075, no_warning: 0.804, situational: 0.046}
      hemopericardium: {p: 0.38, details: {setting: {exertion: 0.036, standing: 0.041, no_warning: 0.882, situational: 0.041}}}
      cardiac_tamponade:
        p: 0.16
        details: {setting: {exertion: 0.08, standing: 0.447, no_warning: 0.4, situational: 0.073}}
      hypovolemia:
        p: 0.36
        details: {setting: {exertion: 0.033, standing: 0.891, no_warning: 0.033, situational: 0.043}}
      vasovagal_syncope:
        p: 0.94
        details: {setting: {exertion: 0.039, standing: 0.789, no_warning: 0.032, situational: 0.14}}
      cardiac_amyloidosis:
        p: 0.25
        details: {setting: {exertion: 0.11, standing: 0.535, no_warning: 0.3, situational: 0.055}}
      right_ventricular_infarction: {p: 0.1, details: {setting: {exertion: 0.08, standing: 0.62, no_warning: 0.25, situational: 0.05}}}
      acute_myocardial_infarction: {p: 0.023, details: {setting: {exertion: 0.089, standing: 0.541, no_warning: 0.32, situational: 0.05}}}
      low_blood_pressure:
        p: 0.034
        details: {setting: {exertion: 0.095, standing: 0.535, no_warning: 0.32, situational: 0.05}}
      long_qt_state:
        p: 0.025
        details: {setting: {exertion: 0.08, standing: 0.61, no_warning: 0.26, situational: 0.05}}
      atrial_myxoma: 0.14
      mitral_stenosis: 0.026
      supraventricular_tachycardia: 0.06
      rapid_atrial_fibrillation: 0.028
      takotsubo_cardiomyopathy:
        p: 0.073
        details: {setting: {exertion: 0.08, standing: 0.53, no_warning: 0.34, situational: 0.05}}
      anemia:
        p: 0.029
        details: {setting: {exertion: 0.094, standing: 0.536, no_warning: 0.32, situational: 0.05}}
      digoxin_toxicity: 0.052
      pulmonic_stenosis: {p: 0.069, details: {setting: {exertion: 0.8, situational: 0.05}}}
      severe_myocarditis: {p: 0.074, details: {setting: {exertion: 0.071, standing: 0.559, no_warning: 0.32, situational: 0.05}}}
      mitral_prolapse:
        p: 0.063
        details: {setting: {exertion: 0.08, standing: 0.48, no_warning: 0.39, situational: 0.05}}
      pulmonary_embolism: {p: 0.03, details: {setting: {exertion: 0.08, standing: 0.546, no_warning: 0.32, situational: 0.054}}}
      free_wall_rupture:
        p: 0.32
        details: {setting: {exertion: 0.047, standing: 0.054, no_warning: 0.789, situational: 0.11}}
      coronary_spasm:
        p: 0.073
        details: {setting: {exertion: 0.08, standing: 0.53, no_warning: 0.34, situational: 0.05}}
      anaphylaxis: 0.34
      diuretic_electrolyte_loss: 0.066
      rate_drug_toxicity: 0.25
      arrhythmogenic_cardiomyopathy:
        p: 0.21
        details: {setting: {exertion: 0.64, standing: 0.12, no_warning: 0.12, situational: 0.12}}
      conduction_disease:
        p: 0.017
        details:
          setting: {exertion: 0.067, standing: 0.071, no_warning: 0.795, situational: 0.067}
      prosthetic_valve_failure: 0.08
      ventricular_septal_rupture: {p: 0.052, details: {setting: {exertion: 0.08, standing: 0.59, no_warning: 0.28, situational: 0.05}}}
      pericardial_effusion:
        p: 0.03
        details: {setting: {exertion: 0.08, standing: 0.547, no_warning: 0.32, situational: 0.053}}
      tension_pneumothorax: 0.1
      adrenal_crisis: 0.2
      preexcitation: 0.08
      unstable_angina: 0.015
      hemorrhage: {p: 0.09, details: {setting: {standing: 0.8}}}
      outflow_obstruction: {p: 0.057, details: {setting: {exertion: 0.6, standing: 0.25}}}
      restrictive_cardiomyopathy: 0.04
  fainting_prodrome:
    name: Warning symptoms before a faint
    synonyms: [vasovagal prodrome, autonomic prodrome, tunnel vision, graying of vision]
    section: symptoms
    silence: 0.059
    prior: 0.002
    causes:
      vasovagal_syncope: 0.6
      hypovolemia: 0.08
      heart_block: 0.056
      sick_sinus_syndrome: 0.05
      ventricular_tachycardia: 0.05
      severe_aortic_stenosis: 0.032
      hypertrophic_cardiomyopathy: 0.032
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
      cardiac_amyloidosis: 0.065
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
    silence: 0.51
    prior: 0.021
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
        details: {setting: {standing: 0.911, exertion: 0.043, unprovoked: 0.046}}
      low_blood_volume: {p: 0.18, details: {setting: {standing: 0.9}}}
      low_blood_pressure: 0.15
      heart_block: {p: 0.69, details: {setting: {standing: 0.14, exertion: 0.48, unprovoked: 0.38}}}
      bradycardia_state: {p: 0.085, details: {setting: {standing: 0.4, exertion: 0.1, unprovoked: 0.5}}}
      sick_sinus_syndrome: {p: 0.5, details: {setting: {standing: 0.4, exertion: 0.13, unprovoked: 0.47}}}
      ventricular_tachycardia: 0.5
      supraventricular_tachycardia: 0.43
      rapid_atrial_fibrillation:
        p: 0.34
        details: {setting: {standing: 0.4, exertion: 0.14, unprovoked: 0.46}}
      anemia: {p: 0.21, details: {setting: {standing: 0.4, exertion: 0.12, unprovoked: 0.48}}}
      severe_aortic_stenosis:
        p: 0.3
        details: {setting: {standing: 0.084, exertion: 0.832, unprovoked: 0.084}}
      hypertrophic_cardiomyopathy:
        p: 0.13
        details: {setting: {standing: 0.14, exertion: 0.71, unprovoked: 0.15}}
      pulmonary_hypertension: {p: 0.12, details: {setting: {standing: 0.11, exertion: 0.78, unprovoked: 0.11}}}
      digoxin_toxicity: 0.3
      diuretic_electrolyte_loss: 0.19
      low_cardiac_output:
        p: 0.13
        details: {setting: {standing: 0.4, exertion: 0.14, unprovoked: 0.46}}
      massive_pulmonary_embolism:
        p: 0.23
        details: {setting: {standing: 0.4, exertion: 0.18, unprovoked: 0.42}}
      mitral_prolapse:
        p: 0.13
        details: {setting: {standing: 0.41, exertion: 0.13, unprovoked: 0.46}}
      panic_attack: 0.44
      vasovagal_syncope: 0.56
      cardiac_amyloidosis: {p: 0.22, details: {setting: {standing: 0.809, exertion: 0.091, unprovoked: 0.1}}}
      hypertensive_emergency: 0.2
      cardiac_tamponade:
        p: 0.25
        details: {setting: {standing: 0.4, exertion: 0.15, unprovoked: 0.45}}
      right_ventricular_infarction: 0.28
      atrial_flutter: 0.2
      atrial_myxoma: 0.22
      aortic_dissection: 0.085
      acute_myocardial_infarction: 0.053
      myocarditis: {p: 0.13, details: {setting: {standing: 0.4, exertion: 0.17, unprovoked: 0.43}}}
      pulmonary_embolism:
        p: 0.1
        details: {setting: {standing: 0.4, exertion: 0.18, unprovoked: 0.42}}
      eisenmenger_syndrome: 0.2
      stroke: 0.17
      severe_aortic_regurgitation: 0.11
      free_wall_rupture: 0.22
      prosthetic_valve_failure: 0.11
      takotsubo_cardiomyopathy: {p: 0.14, details: {setting: {standing: 0.37, exertion: 0.15, unprovoked: 0.48}}}
  cardiac_arrest:
    name: Cardiac arrest
    synonyms: [resuscitated cardiac arrest, out-of-hospital cardiac arrest, OHCA, CPR, pulseless,
      ROSC, no pulse, asystole, return of spontaneous circulation, chest compressions,
      aborted sudden death]
    section: symptoms
    importance: grave
    silence: 0.95
    masks: [syncope, dizziness, confusion, palpitations, dyspnea]
    prior: 0.00077
    causes:
      ventricular_tachycardia: 0.2
      acute_myocardial_infarction: 0.0046
      massive_pulmonary_embolism: 0.038
      tension_pneumothorax: 0.08
      hemopericardium: 0.15
      hypertrophic_cardiomyopathy: 0.021
      heart_block: 0.022
      myocarditis: 0.018
      aortic_dissection: 0.017
      high_potassium: 0.01
      tissue_hypoperfusion: 0.02
      long_qt_state: 0.006
      takotsubo_cardiomyopathy: 0.018
      coronary_spasm: 0.033
      cardiac_tamponade: 0.02
      cardiac_amyloidosis: 0.018
      severe_aortic_stenosis: 0.014
      pulmonary_hypertension: 0.0092
      digoxin_toxicity: 0.02
      mitral_prolapse: 0.005
      right_ventricular_infarction: 0.04
      anaphylaxis: 0.04
      myxedema_coma: 0.04
      large_infarction: 0.064
      blowout_rupture: 0.75
  pulseless_electrical_activity:
    name: Pulseless electrical activity
    synonyms: [PEA, PEA arrest, electromechanical dissociation]
    section: symptoms
    importance: grave
    silence: 0.16
    masks: [syncope, dizziness, confusion, palpitations, dyspnea]
    replaces: [cardiac_arrest]
    prior: 0.00014
    causes:
      hemopericardium: 0.13
      cardiac_tamponade: 0.022
      massive_pulmonary_embolism: 0.037
      tension_pneumothorax: 0.055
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
    silence: 0.12
    prior: 0.018
    causes:
      acute_myocardial_infarction: 0.15
      unstable_angina: 0.26
      sympathetic_activation: 0.066
      tissue_hypoperfusion: 0.31
      hyperthyroidism: 0.11
      thyroid_storm: 0.62
      takotsubo_cardiomyopathy: 0.31
      pheochromocytoma: 0.68
      panic_attack: 0.34
      pulmonary_edema: 0.21
      raised_temperature: 0.11
      vasovagal_syncope: 0.45
      endocarditis: 0.13
      massive_pulmonary_embolism: 0.3
      coronary_spasm: 0.22
      ventricular_tachycardia: 0.23
      recent_myocardial_infarction: 0.065
      free_wall_rupture: 0.28
      stimulant_use: 0.093
      florid_hyperthyroidism: 0.7
      painful_dissection: 0.22
      infarct_like_myocarditis: 0.16
      supraventricular_tachycardia: 0.12
      hemorrhage: 0.15
      pericarditis: 0.066
      menopause: 0.083
      large_infarction: 0.39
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
      branch_malperfusion: 0.064
  calf_pain:
    name: Calf pain or tenderness
    synonyms: [calf pain, calf tenderness, leg pain, tender calf, Homans sign, thigh pain,
      palpable cord, leg tenderness]
    section: symptoms
    silence: 0.45
    prior: 0.036
    details:
      onset: {values: {sudden: [abrupt, instant], gradual: [insidious]}, usual: {sudden: 0.12}}
    causes:
      deep_vein_thrombosis: 0.63
      aortic_dissection: {p: 0.046, details: {onset: {sudden: 0.9}}}
      systemic_embolism: {p: 0.14, details: {onset: {sudden: 0.9}}}
      branch_malperfusion: {p: 0.14, details: {onset: {sudden: 0.9}}}
      rhabdomyolysis: 0.25
      other_infection: 0.056
      venous_insufficiency: 0.11
      thiamine_deficiency: 0.25
      low_potassium: 0.03
