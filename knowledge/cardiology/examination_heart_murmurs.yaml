# Murmurs. Their timing, site and response to maneuvers are details.
format: 1

findings:
  systolic_murmur:
    name: Systolic murmur
    synonyms: [SM]
    section: examination
    silence: 0.72
    repeatable: true
    replaces: [murmur, fresh_murmur]
    prior: 0.0065
    details:
      shape:
        values:
          ejection: [crescendo-decrescendo, midsystolic, mid-systolic, diamond-shaped,
            ejection systolic, flow, early-peaking, spindle-shaped, rises and falls]
          late_peaking: [late-peaking, peaks late, peaking in late systole, mid-to-late peaking]
          holosystolic: [pansystolic, holo-systolic, regurgitant, throughout systole,
            covering systole, fills systole, whole of systole, entire systole, plateau, up to S2,
            obscuring S2, obscuring S1 and S2, from S1 to S2, through systole, buries S1]
          late: [late systolic, mid-to-late, late crescendo, end-systolic, telesystolic,
            end of systole, second half of systole]
          early: [early systolic, decrescendo, protosystolic]
        usual: {ejection: 0.68, late_peaking: 0.02, holosystolic: 0.22, late: 0.03}
      site:
        values:
          aortic: [aortic area, right upper sternal border, RUSB, right second intercostal space,
            second right intercostal space, right 2nd interspace, base, right sternal border,
            upper right sternal border, right upper sternum, upper sternum, right second space,
            right upper chest, right base, right parasternal]
          pulmonic: [pulmonic area, pulmonary area, left upper sternal border, LUSB,
            left second intercostal space, second left intercostal space, left 2nd interspace,
            upper left sternal border, left upper sternum, left second space, left base,
            left second and third interspaces, left infraclavicular]
          left_sternal: [left sternal border, left lower sternal border, LLSB, LSB, tricuspid area,
            left sternal edge, left 4th interspace, left fourth intercostal space,
            left third intercostal space, Erb's point, parasternal, xiphoid, lower sternal border,
            lower sternum, left lower sternum, left sternum, sternal edge, left fourth space,
            left third space, left third and fourth interspaces, left fourth and fifth interspaces,
            left parasternal, subxiphoid, xiphisternum, tricuspid, mesocardium, Erb,
            right lower sternal border, between apex and sternum, left 3rd and 4th spaces,
            inside apex, mesocardial, mid precordium, accessory aortic area]
          apex: [apical, mitral area, cardiac apex, fifth intercostal space,
            left fifth interspace midclavicular line, midclavicular line, mitral, fifth interspace]
          widespread: [precordium, throughout the precordium, all areas,
            systolic throughout precordium, all foci, panprecordial, polyfocal, multifocal,
            multiple foci]
        usual: {aortic: 0.28, pulmonic: 0.17, left_sternal: 0.27, apex: 0.22}
      radiation:
        values:
          neck: [carotids, carotid, clavicle, suprasternal notch]
          axilla: [left axilla, armpit]
          back: [scapula, interscapular, spine, infrascapular]
          right_sternum: [transsternal, both sides of sternum, rightward]
          nowhere: [no radiation, non-radiating]
          upward: [baseward]
          downward: [apexward, Gallavardin]
        usual:
          neck: 0.07
          axilla: 0.07
          back: 0.02
          right_sternum: 0.02
          upward: 0.015
          downward: 0.015
      grade:
        values:
          soft: ["1/6", "2/6", grade 1, grade 2, faint, quiet, Levine 1, Levine 2, grade II,
            barely audible, "1-2/6"]
          moderate: ["3/6", grade 3, Levine 3, grade III]
          loud: ["4/6", "5/6", "6/6", grade 4, grade 5, grade 6, grade IV, Levine 4, Levine 5]
        usual: {soft: 0.75, moderate: 0.22}
      quality:
        values:
          harsh: [rough, rasping, coarse, grating, scratchy, rude]
          blowing: [high-pitched]
          musical: [humming, honking, cooing, whooping, whoop, seagull, seagull-like, vibratory]
        usual: {harsh: 0.3, blowing: 0.58}
      strain:
        values:
          louder: [louder with Valsalva, increases with Valsalva, louder on standing,
            increases on standing, softer on squatting, decreases with squatting,
            softer with leg raising, earlier on standing, longer with Valsalva,
            increases in intensity with Valsalva, grows with Valsalva, increased with Valsalva,
            increasing with Valsalva, accentuated with Valsalva, increases in intensity on standing,
            grows on standing, increased on standing, increasing on standing,
            accentuated on standing, louder on straining, increases in intensity on straining,
            grows on straining, increases on straining, increased on straining,
            increasing on straining, accentuated on straining, louder when upright,
            increases in intensity when upright, grows when upright, increases when upright,
            increased when upright, increasing when upright, accentuated when upright,
            decreases in intensity on squatting, fades on squatting, diminishes on squatting,
            decreases on squatting, decreased on squatting, decreasing on squatting,
            decreases in intensity with leg raising, fades with leg raising,
            diminishes with leg raising, decreases with leg raising, decreased with leg raising,
            decreasing with leg raising, longer on standing, earlier with Valsalva,
            shorter on squatting, later on squatting, softer after fluids, softer when supine,
            louder upright than supine, louder after nitroglycerin, louder after diuresis,
            louder with dobutamine, after squat-to-stand, provoked by Valsalva,
            softer with squatting and handgrip, decreases with squatting and handgrip,
            starts earlier on standing, moves earlier with Valsalva, decreases when legs are raised,
            appears on standing, appears with Valsalva, only with Valsalva, vanishes on squatting,
            disappears on squatting, softer when legs are raised, softer when legs are lifted,
            louder on rising from a squat, fades on squatting and with handgrip]
          softer: [softer with Valsalva, decreases with Valsalva, louder on squatting,
            increases with squatting, softer on standing, unchanged with Valsalva,
            louder with leg raising, decreases in intensity with Valsalva, fades with Valsalva,
            diminishes with Valsalva, decreased with Valsalva, decreasing with Valsalva,
            decreases in intensity on standing, fades on standing, diminishes on standing,
            decreases on standing, decreased on standing, decreasing on standing,
            softer on straining, decreases in intensity on straining, fades on straining,
            diminishes on straining, decreases on straining, decreased on straining,
            decreasing on straining, softer when upright, decreases in intensity when upright,
            fades when upright, diminishes when upright, decreases when upright,
            decreased when upright, decreasing when upright, increases in intensity on squatting,
            grows on squatting, increases on squatting, increased on squatting,
            increasing on squatting, accentuated on squatting,
            increases in intensity with leg raising, grows with leg raising,
            increases with leg raising, increased with leg raising, increasing with leg raising,
            accentuated with leg raising, no change with Valsalva, not louder with Valsalva,
            does not increase with Valsalva, unchanged on standing, softer on sitting,
            louder when supine, softer with Valsalva and handgrip,
            decreases with Valsalva and handgrip, louder with squatting and handgrip,
            increases with squatting and handgrip, not increased by Valsalva,
            increases when legs are raised, unchanged by Valsalva, unchanged by straining]
        usual: {louder: 0.02}
      inspiration:
        values:
          louder_in: [louder on inspiration, increases with inspiration, Carvallo sign,
            louder with inspiration, increases in intensity on inspiration, grows on inspiration,
            increases on inspiration, increased on inspiration, increasing on inspiration,
            accentuated on inspiration, Carvallo, Rivero-Carvallo sign, louder with liver pressure,
            inspiratory increase, inspiratory accentuation]
          not_louder_in: [louder on expiration, unchanged with inspiration, softer on inspiration,
            increases in intensity on expiration, grows on expiration, increases on expiration,
            increased on expiration, increasing on expiration, accentuated on expiration,
            decreases in intensity on inspiration, fades on inspiration, diminishes on inspiration,
            decreases on inspiration, decreased on inspiration, decreasing on inspiration,
            no respiratory variation, no change with inspiration, no change with respiration,
            no change with breathing, unchanged with respiration, unchanged with breathing,
            no respiratory change, does not increase with inspiration,
            does not vary with respiration, unchanged by inspiration, unchanged by breathing]
        usual: {louder_in: 0.1}
      handgrip:
        values:
          louder_grip: [louder with handgrip, increases with handgrip,
            increases in intensity with handgrip, grows with handgrip, increased with handgrip,
            increasing with handgrip, accentuated with handgrip, louder with squatting and handgrip,
            increases with squatting and handgrip]
          softer_grip: [softer with handgrip, decreases with handgrip,
            decreases in intensity with handgrip, fades with handgrip, diminishes with handgrip,
            decreased with handgrip, decreasing with handgrip, softer with Valsalva and handgrip,
            decreases with Valsalva and handgrip, softer with squatting and handgrip,
            decreases with squatting and handgrip]
        usual: {louder_grip: 0.4}
      novelty:
        values:
          new: [new-onset, changing, changed, newly heard, not heard before, not noted before,
            not previously heard, not previously noted, not previously documented,
            not present before, previously undocumented, louder than before, louder than previously,
            louder than in clinic, louder than usual, louder and longer, not previously known]
          old: [known, longstanding, unchanged, lifelong]
        usual: {new: 0.25}
      pause:
        values:
          louder_after_pause: [louder after ectopic beats, louder after premature beats,
            louder after extrasystole, louder after PVC]
          same_after_pause: [same intensity after long pauses, unchanged after pause,
            unchanged after ectopic beats, unchanged after premature beats]
        usual: {louder_after_pause: 0.6}
      course:
        values:
          fading_with_treatment: [softer after diuresis, softer than before, softer after treatment,
            fades after diuresis, disappears after diuresis]
          varying: [varying loudness, varying intensity, varying beat to beat, variable intensity,
            varies with position]
        usual: {fading_with_treatment: 0.5}
      amyl_nitrite:
        values:
          louder_with_amyl: [louder with amyl nitrite, louder after amyl nitrite,
            increases with amyl nitrite]
          softer_with_amyl: [softer with amyl nitrite, softer after amyl nitrite,
            decreases with amyl nitrite]
        usual: {louder_with_amyl: 0.6}
    causes:
      aortic_stenosis:
        p: 0.968
        details:
          shape: {ejection: 0.66, late_peaking: 0.28, holosystolic: 0.04}
          site: {aortic: 0.908, pulmonic: 0.014, left_sternal: 0.034, apex: 0.022, widespread: 0.022}
          radiation: {neck: 0.881, nowhere: 0.04, downward: 0.043}
          grade: {soft: 0.17, moderate: 0.55, loud: 0.28}
          quality: {harsh: 0.829, blowing: 0.078, musical: 0.093}
          handgrip: {louder_grip: 0.13, softer_grip: 0.87}
          pause: {louder_after_pause: 0.95}
          amyl_nitrite: {louder_with_amyl: 0.95}
          strain: {louder: 0.015, softer: 0.985}
          inspiration: {louder_in: 0.091, not_louder_in: 0.909}
          novelty: {new: 0.28, old: 0.72}
      aortic_sclerosis:
        p: 0.15
        details:
          shape: {ejection: 0.95}
          site:
            aortic: 0.851
            pulmonic: 0.025
            left_sternal: 0.075
            apex: 0.024
            widespread: 0.025
          radiation: {neck: 0.16, nowhere: 0.794}
          grade: {soft: 0.892, moderate: 0.1}
          quality: {harsh: 0.4, blowing: 0.3, musical: 0.3}
          inspiration: {louder_in: 0.092, not_louder_in: 0.908}
      chronic_mitral_regurgitation:
        p: 0.94
        details:
          shape:
            ejection: 0.044
            late_peaking: 0.012
            holosystolic: 0.877
            late: 0.055
            early: 0.012
          site: {left_sternal: 0.016, apex: 0.945, widespread: 0.022}
          radiation:
            neck: 0.011
            axilla: 0.747
            back: 0.067
            right_sternum: 0.012
            nowhere: 0.11
            upward: 0.042
            downward: 0.011
          grade: {soft: 0.39, moderate: 0.49, loud: 0.12}
          quality: {harsh: 0.072, blowing: 0.862, musical: 0.066}
          handgrip: {louder_grip: 0.92}
          pause: {same_after_pause: 0.9}
          amyl_nitrite: {softer_with_amyl: 0.92}
          course: {fading_with_treatment: 0.53, varying: 0.47}
          strain: {louder: 0.018, softer: 0.982}
          novelty: {new: 0.11, old: 0.89}
      acute_mitral_regurgitation:
        p: 0.72
        scaled: {systolic_pressure < 90 or norepinephrine or ventilation: 0.55}
        details:
          shape:
            ejection: 0.058
            late_peaking: 0.018
            holosystolic: 0.746
            late: 0.018
            early: 0.16
          site: {pulmonic: 0.011, left_sternal: 0.054, apex: 0.886, widespread: 0.039}
          radiation: {neck: 0.035, axilla: 0.664, back: 0.093, nowhere: 0.11, upward: 0.078}
          grade: {soft: 0.38, moderate: 0.42, loud: 0.2}
          quality: {harsh: 0.17, blowing: 0.63, musical: 0.2}
          handgrip: {louder_grip: 0.9}
          novelty: {new: 0.955, old: 0.045}
      functional_mitral_leak:
        p: 0.15
        details:
          shape:
            ejection: 0.27
            late_peaking: 0.046
            holosystolic: 0.592
            late: 0.045
            early: 0.047
          site: {aortic: 0.04, pulmonic: 0.041, left_sternal: 0.14, apex: 0.738, widespread: 0.041}
          radiation: {axilla: 0.23, nowhere: 0.725}
          grade: {soft: 0.871, moderate: 0.12}
          quality: {harsh: 0.08, blowing: 0.832, musical: 0.088}
          handgrip: {louder_grip: 0.85}
          course: {fading_with_treatment: 0.85}
          novelty: {new: 0.21, old: 0.79}
          pause: {louder_after_pause: 0.63, same_after_pause: 0.37}
          strain: {louder: 0.021, softer: 0.979}
      mitral_prolapse:
        p: 0.42
        details:
          shape: {ejection: 0.11, holosystolic: 0.043, late: 0.828}
          site:
            aortic: 0.025
            pulmonic: 0.025
            left_sternal: 0.022
            apex: 0.903
            widespread: 0.025
          radiation:
            neck: 0.016
            axilla: 0.3
            back: 0.017
            right_sternum: 0.016
            nowhere: 0.619
            upward: 0.016
            downward: 0.016
          grade: {soft: 0.689, moderate: 0.27, loud: 0.041}
          strain: {louder: 0.78, softer: 0.22}
          handgrip: {louder_grip: 0.65}
          novelty: {new: 0.22, old: 0.78}
      outflow_obstruction:
        p: 0.96
        details:
          shape:
            ejection: 0.833
            late_peaking: 0.087
            holosystolic: 0.05
            late: 0.014
            early: 0.016
          site: {aortic: 0.064, pulmonic: 0.042, left_sternal: 0.76, apex: 0.1, widespread: 0.034}
          radiation: {neck: 0.037, axilla: 0.071, nowhere: 0.861}
          grade: {soft: 0.25, moderate: 0.48, loud: 0.27}
          quality: {harsh: 0.83}
          strain: {louder: 0.97}
          handgrip: {softer_grip: 0.93}
          pause: {louder_after_pause: 0.95}
          course: {varying: 0.75}
          amyl_nitrite: {louder_with_amyl: 0.95}
          novelty: {new: 0.38, old: 0.62}
          inspiration: {louder_in: 0.087, not_louder_in: 0.913}
      tricuspid_regurgitation:
        p: 0.85
        details:
          shape:
            ejection: 0.028
            late_peaking: 0.028
            holosystolic: 0.888
            late: 0.028
            early: 0.028
          site: {aortic: 0.014, pulmonic: 0.016, left_sternal: 0.93, apex: 0.021, widespread: 0.019}
          radiation: {neck: 0.012, back: 0.011, right_sternum: 0.26, nowhere: 0.683, upward: 0.012, downward: 0.012}
          grade: {soft: 0.654, moderate: 0.31, loud: 0.036}
          quality: {harsh: 0.072, blowing: 0.848, musical: 0.08}
          inspiration: {louder_in: 0.907, not_louder_in: 0.093}
          strain: {louder: 0.022, softer: 0.978}
          novelty: {new: 0.17, old: 0.83}
          handgrip: {louder_grip: 0.37, softer_grip: 0.63}
          course: {fading_with_treatment: 0.43, varying: 0.57}
      functional_tricuspid_leak:
        p: 0.091
        details:
          shape:
            ejection: 0.057
            late_peaking: 0.059
            holosystolic: 0.763
            late: 0.06
            early: 0.061
          site:
            aortic: 0.041
            pulmonic: 0.04
            left_sternal: 0.845
            apex: 0.036
            widespread: 0.038
          radiation: {nowhere: 0.85}
          grade: {soft: 0.849, moderate: 0.14, loud: 0.011}
          quality: {harsh: 0.064, blowing: 0.861, musical: 0.075}
          inspiration: {louder_in: 0.6, not_louder_in: 0.4}
          novelty: {new: 0.21, old: 0.79}
      ventricular_septal_defect:
        p: 0.81
        details:
          shape:
            ejection: 0.019
            late_peaking: 0.019
            holosystolic: 0.923
            late: 0.019
            early: 0.02
          site: {pulmonic: 0.035, left_sternal: 0.906, widespread: 0.041}
          radiation:
            neck: 0.014
            axilla: 0.013
            back: 0.013
            right_sternum: 0.39
            nowhere: 0.542
            upward: 0.014
            downward: 0.014
          grade: {soft: 0.08, moderate: 0.38, loud: 0.54}
          quality: {harsh: 0.707, blowing: 0.2, musical: 0.093}
          handgrip: {louder_grip: 0.92}
          novelty: {new: 0.19, old: 0.81}
          amyl_nitrite: {softer_with_amyl: 0.92}
          strain: {louder: 0.014, softer: 0.986}
          inspiration: {louder_in: 0.086, not_louder_in: 0.914}
      ventricular_septal_rupture:
        p: 0.92
        details:
          shape:
            ejection: 0.015
            late_peaking: 0.015
            holosystolic: 0.941
            late: 0.015
            early: 0.014
          site: {aortic: 0.011, pulmonic: 0.011, left_sternal: 0.821, apex: 0.06, widespread: 0.097}
          radiation:
            neck: 0.016
            axilla: 0.052
            back: 0.016
            right_sternum: 0.504
            nowhere: 0.38
            upward: 0.016
            downward: 0.016
          grade: {soft: 0.12, moderate: 0.46, loud: 0.42}
          quality: {harsh: 0.86}
          handgrip: {louder_grip: 0.9}
          novelty: {new: 0.97}
          strain: {louder: 0.029, softer: 0.971}
      atrial_septal_defect:
        p: 0.73
        scaled: {platypnea: 0.05}
        details:
          shape: {ejection: 0.92}
          site:
            aortic: 0.015
            pulmonic: 0.9
            left_sternal: 0.061
            apex: 0.012
            widespread: 0.012
          grade: {soft: 0.776, moderate: 0.2, loud: 0.024}
      pulmonic_stenosis:
        p: 0.95
        details:
          shape: {ejection: 0.8, late_peaking: 0.17}
          site:
            aortic: 0.017
            pulmonic: 0.928
            left_sternal: 0.017
            apex: 0.019
            widespread: 0.019
          radiation: {neck: 0.14, axilla: 0.013, back: 0.35, right_sternum: 0.013, nowhere: 0.458, upward: 0.013, downward: 0.013}
          grade: {soft: 0.15, moderate: 0.48}
          quality: {harsh: 0.82}
          inspiration: {louder_in: 0.88}
      functional_murmur:
        p: 0.93
        details:
          shape:
            ejection: 0.953
            late_peaking: 0.012
            holosystolic: 0.012
            late: 0.011
            early: 0.012
          site: {aortic: 0.35, pulmonic: 0.432, left_sternal: 0.14, apex: 0.059, widespread: 0.019}
          radiation: {nowhere: 0.94}
          grade: {soft: 0.91, moderate: 0.074, loud: 0.016}
          quality: {harsh: 0.08, blowing: 0.4, musical: 0.52}
          novelty: {new: 0.18, old: 0.82}
          inspiration: {louder_in: 0.082, not_louder_in: 0.918}
      prosthetic_valve:
        p: 0.37
        details:
          shape:
            ejection: 0.872
            late_peaking: 0.031
            holosystolic: 0.031
            late: 0.033
            early: 0.033
          site: {aortic: 0.681, pulmonic: 0.066, left_sternal: 0.13, apex: 0.058, widespread: 0.065}
          radiation: {neck: 0.25, nowhere: 0.7}
          grade: {soft: 0.832, moderate: 0.15, loud: 0.018}
          strain: {louder: 0.018, softer: 0.982}
          novelty: {new: 0.2, old: 0.8}
      prosthetic_valve_failure:
        p: 0.31
        details:
          grade: {soft: 0.27, moderate: 0.57, loud: 0.16}
          novelty: {new: 0.85}
          shape: {ejection: 0.47, late_peaking: 0.1, holosystolic: 0.37, late: 0.03, early: 0.03}
          site: {aortic: 0.439, pulmonic: 0.067, left_sternal: 0.067, apex: 0.36, widespread: 0.067}
          radiation:
            neck: 0.378
            axilla: 0.27
            back: 0.018
            right_sternum: 0.018
            nowhere: 0.28
            upward: 0.018
            downward: 0.018
          quality: {harsh: 0.55}
      endocarditis:
        p: 0.4
        details:
          shape: {ejection: 0.667, late_peaking: 0.021, holosystolic: 0.27, late: 0.021, early: 0.021}
          site: {aortic: 0.21, pulmonic: 0.065, left_sternal: 0.479, apex: 0.19, widespread: 0.056}
          radiation: {neck: 0.035, axilla: 0.089, back: 0.014, right_sternum: 0.014, nowhere: 0.82, upward: 0.014, downward: 0.014}
          grade: {soft: 0.839, moderate: 0.15, loud: 0.011}
          novelty: {new: 0.82, old: 0.18}
      severe_aortic_regurgitation:
        p: 0.43
        details:
          shape:
            ejection: 0.929
            late_peaking: 0.017
            holosystolic: 0.019
            late: 0.018
            early: 0.017
          site: {aortic: 0.665, pulmonic: 0.025, left_sternal: 0.26, apex: 0.025, widespread: 0.025}
          radiation: {neck: 0.35, nowhere: 0.6}
          grade: {soft: 0.763, moderate: 0.21, loud: 0.027}
      acute_aortic_regurgitation:
        p: 0.46
        details:
          shape: {ejection: 0.9}
          site: {aortic: 0.822, pulmonic: 0.044, left_sternal: 0.046, apex: 0.042, widespread: 0.046}
          novelty: {new: 0.79, old: 0.21}
          grade: {soft: 0.53, moderate: 0.44, loud: 0.03}
      aortic_coarctation:
        p: 0.65
        details: {shape: {ejection: 0.85}, site: {pulmonic: 0.5}, radiation: {back: 0.8}}
      bicuspid_aortic_valve: {p: 0.24, details: {shape: {ejection: 0.949, late_peaking: 0.012, holosystolic: 0.013, late: 0.013, early: 0.013}, site: {aortic: 0.85}, radiation: {neck: 0.065, axilla: 0.07, back: 0.02, right_sternum: 0.02, nowhere: 0.795, upward: 0.015, downward: 0.015}, grade: {soft: 0.772, moderate: 0.2, loud: 0.028}}}
      hypertrophic_cardiomyopathy:
        p: 0.22
        details:
          shape:
            ejection: 0.802
            late_peaking: 0.05
            holosystolic: 0.047
            late: 0.051
            early: 0.05
          site: {aortic: 0.045, pulmonic: 0.05, left_sternal: 0.605, apex: 0.25, widespread: 0.05}
          grade: {soft: 0.687, moderate: 0.28, loud: 0.033}
          strain: {louder: 0.78, softer: 0.22}
          radiation:
            neck: 0.063
            axilla: 0.063
            back: 0.019
            right_sternum: 0.019
            nowhere: 0.808
            upward: 0.014
            downward: 0.014
          quality: {harsh: 0.32, blowing: 0.56, musical: 0.12}
          inspiration: {louder_in: 0.094, not_louder_in: 0.906}
      atrial_myxoma:
        p: 0.27
        details:
          shape: {holosystolic: 0.6, ejection: 0.25}
          site: {apex: 0.7, left_sternal: 0.22}
          course: {varying: 0.85}
          novelty: {new: 0.23, old: 0.77}
      patent_ductus_arteriosus: {p: 0.12, details: {site: {pulmonic: 0.8}}}
  diastolic_murmur:
    name: Diastolic murmur
    section: examination
    silence: 0.61
    repeatable: true
    replaces: [murmur, fresh_murmur]
    prior: 0.0017
    details:
      shape:
        values:
          decrescendo: [early diastolic, early, blowing, high-pitched, holodiastolic,
            early-diastolic, protodiastolic, right after S2, immediately after S2, diminuendo]
          rumble: [rumbling, mid-diastolic, middiastolic, low-pitched, presystolic,
            presystolic accentuation, late diastolic, mid-to-late, with bell, louder before S1]
        usual: {decrescendo: 0.55}
      site:
        values:
          aortic: [aortic area, right upper sternal border, RUSB, right sternal border,
            right second intercostal space, base, right upper sternum, upper sternum,
            right second space, right upper chest, right base, right parasternal,
            right third interspace]
          left_sternal: [left sternal border, left lower sternal border, LSB, LLSB,
            left sternal edge, Erb's point, left third intercostal space,
            third left intercostal space, tricuspid area, parasternal, lower sternum,
            left lower sternum, left sternum, sternal edge, left fourth space, left third space,
            left third and fourth interspaces, left fourth and fifth interspaces, left parasternal,
            subxiphoid, xiphisternum, tricuspid, mesocardium, Erb, lower sternal border, xiphoid,
            left fourth interspace]
          pulmonic: [pulmonic area, pulmonary area, left upper sternal border, LUSB,
            left second intercostal space, left upper sternum, left second space, left base,
            left second and third interspaces, left infraclavicular]
          apex: [apical, mitral area, cardiac apex, left lateral position,
            left fifth interspace midclavicular line, midclavicular line, mitral, fifth interspace]
        usual: {aortic: 0.2, left_sternal: 0.35, pulmonic: 0.1}
      grade:
        values:
          soft: ["1/6", "2/6", "1/4", "2/4", grade 1, grade 2, faint, quiet, barely audible,
            grade II, Levine 1, Levine 2]
          loud: ["3/6", "4/6", "3/4", "4/4", grade 3, grade 4, grade III, grade IV, Levine 3,
            Levine 4]
        usual: {soft: 0.65}
      novelty:
        values:
          new: [new-onset, not heard before, not noted before, not previously heard,
            not previously noted, not previously documented, not present before,
            previously undocumented, louder than before, louder than previously,
            louder than in clinic]
          old: [known, longstanding, lifelong]
        usual: {new: 0.3}
      posture:
        values:
          leaning_forward: [sitting forward, sitting up, bending forward]
          positional: [varies with position, varying with position, varies with posture,
            position-dependent, intermittent]
        usual: {leaning_forward: 0.7}
      inspiration:
        values:
          louder_on_inspiration: [increases with inspiration, increased on inspiration,
            increasing on inspiration]
          louder_on_expiration: [increases with expiration, softer on inspiration]
        usual: {louder_on_inspiration: 0.15}
    causes:
      chronic_aortic_regurgitation:
        p: 0.8
        details:
          shape: {decrescendo: 0.967, rumble: 0.033}
          site: {aortic: 0.19, left_sternal: 0.753, pulmonic: 0.034, apex: 0.023}
          posture: {leaning_forward: 0.96}
          grade: {soft: 0.55, loud: 0.45}
          novelty: {new: 0.26, old: 0.74}
      acute_aortic_regurgitation:
        p: 0.76
        details:
          shape: {decrescendo: 0.967, rumble: 0.033}
          site: {aortic: 0.605, left_sternal: 0.34, pulmonic: 0.03, apex: 0.025}
          novelty: {new: 0.95}
          posture: {leaning_forward: 0.963, positional: 0.037}
          grade: {soft: 0.61, loud: 0.39}
      mitral_stenosis:
        p: 0.72
        details:
          shape: {decrescendo: 0.03, rumble: 0.97}
          site: {aortic: 0.014, left_sternal: 0.015, pulmonic: 0.015, apex: 0.956}
          posture: {leaning_forward: 0.58, positional: 0.42}
          grade: {soft: 0.66, loud: 0.34}
          novelty: {new: 0.32, old: 0.68}
      severe_aortic_regurgitation: {p: 0.12, details: {shape: {rumble: 0.95}, site: {apex: 0.95}}}
      severe_mitral_regurgitation:
        p: 0.05
        details: {shape: {decrescendo: 0.045, rumble: 0.955}, site: {aortic: 0.016, left_sternal: 0.017, pulmonic: 0.017, apex: 0.95}, grade: {soft: 0.73, loud: 0.27}}
      atrial_septal_defect:
        p: 0.12
        details:
          shape: {rumble: 0.92}
          site: {aortic: 0.043, left_sternal: 0.877, pulmonic: 0.043, apex: 0.037}
          inspiration: {louder_on_inspiration: 0.85}
          grade: {soft: 0.68, loud: 0.32}
      pulmonic_regurgitation:
        p: 0.68
        details:
          shape: {decrescendo: 0.92}
          site: {aortic: 0.019, left_sternal: 0.24, pulmonic: 0.721, apex: 0.02}
          inspiration: {louder_on_inspiration: 0.85}
          posture: {leaning_forward: 0.76, positional: 0.24}
      atrial_myxoma:
        p: 0.51
        details:
          shape: {rumble: 0.9}
          site: {aortic: 0.021, left_sternal: 0.2, pulmonic: 0.021, apex: 0.758}
          posture: {positional: 0.97}
          novelty: {new: 0.24, old: 0.76}
      prosthetic_valve_failure:
        p: 0.12
        details: {site: {aortic: 0.18, left_sternal: 0.33, pulmonic: 0.1, apex: 0.39}, shape: {decrescendo: 0.6, rumble: 0.4}, grade: {soft: 0.68, loud: 0.32}}
      tricuspid_regurgitation:
        p: 0.035
        details:
          shape: {rumble: 0.9}
          site: {aortic: 0.033, left_sternal: 0.904, pulmonic: 0.033, apex: 0.03}
          inspiration: {louder_on_inspiration: 0.85}
          grade: {soft: 0.62, loud: 0.38}
      acute_rheumatic_fever: {p: 0.16, details: {shape: {rumble: 0.7}, site: {aortic: 0.09, left_sternal: 0.1, pulmonic: 0.1, apex: 0.71}}}
      large_ventricular_septal_defect:
        p: 0.27
        details:
          shape: {decrescendo: 0.15, rumble: 0.85}
          site: {aortic: 0.046, left_sternal: 0.046, pulmonic: 0.047, apex: 0.861}
          grade: {soft: 0.62, loud: 0.38}
  continuous_murmur:
    name: Continuous murmur
    synonyms: [machinery murmur, machine-like murmur, Gibson murmur]
    section: examination
    silence: 0.7
    masks: [systolic_murmur, diastolic_murmur]
    replaces: [murmur]
    prior: 0.00021
    details:
      site:
        values:
          infraclavicular: [left clavicle, subclavicular, left upper sternal border,
            left second interspace, pulmonic area, left upper chest]
          sternal: [sternal border, lower sternal border, parasternal, precordium, aortic area,
            tricuspid area]
          back: [interscapular, scapula]
        usual: {infraclavicular: 0.4, sternal: 0.35}
      novelty: {values: {new: [new-onset], old: [known, longstanding, lifelong]}, usual: {new: 0.3}}
    causes:
      patent_ductus_arteriosus:
        p: 0.88
        details: {site: {infraclavicular: 0.896, sternal: 0.049, back: 0.055}, novelty: {new: 0.05}}
      aortic_coarctation: {p: 0.12, details: {site: {back: 0.8}}}
      severe_aortic_regurgitation: {p: 0.035, details: {site: {sternal: 0.88}}}
      arteriovenous_fistula: 0.05
      aortic_dissection: {p: 0.015, details: {site: {sternal: 0.88}, novelty: {new: 0.95}}}
      endocarditis: {p: 0.013, details: {site: {sternal: 0.88}, novelty: {new: 0.95}}}
      ventricular_septal_defect: {p: 0.023, details: {site: {sternal: 0.88}}}
      arteriovenous_malformation: 0.1
  murmur:
    name: Murmur
    synonyms: [heart murmur, cardiac murmur, murmurs]
    section: examination
    silence: 0
    masks: [systolic_murmur, diastolic_murmur]
    prior: 0.015
    details:
      novelty:
        values:
          new: [new-onset, changing, not heard before, not noted before, not previously heard]
          old: [known, longstanding, lifelong, long-standing]
        usual: {new: 0.25}
      site:
        values:
          aortic: [aortic area, right upper sternal border, RUSB, right second interspace,
            right sternal border, base, right upper sternum]
          pulmonic: [pulmonic area, left upper sternal border, LUSB, left second interspace,
            left upper sternum]
          left_sternal: [left sternal border, left lower sternal border, LLSB, LSB, tricuspid area,
            parasternal, lower sternum, left fourth interspace, sternal border, xiphoid,
            left third interspace, sternum, left sternum]
          apex: [mitral area, mitral, fifth interspace, midclavicular line]
        usual: {aortic: 0.28, pulmonic: 0.15, left_sternal: 0.28}
      inspiration:
        values:
          louder_on_inspiration: [increases with inspiration, increased on inspiration,
            increasing on inspiration]
          louder_on_expiration: [increases with expiration, softer on inspiration]
        usual: {louder_on_inspiration: 0.1}
      grade:
        values:
          soft: ["1/6", "2/6", grade 1, grade 2, grade II, faint, quiet, barely audible]
          moderate: ["3/6", grade 3, grade III]
          loud: ["4/6", "5/6", "6/6", grade 4, grade 5, grade 6, grade IV]
        usual: {soft: 0.75, moderate: 0.22}
    causes:
      aortic_stenosis:
        p: 0.97
        details:
          site: {aortic: 0.854, pulmonic: 0.05, left_sternal: 0.05, apex: 0.046}
          grade: {soft: 0.28, moderate: 0.48, loud: 0.24}
          novelty: {new: 0.23, old: 0.77}
      aortic_sclerosis:
        p: 0.36
        details: {site: {aortic: 0.85}, grade: {soft: 0.78, moderate: 0.21}, novelty: {new: 0.2, old: 0.8}, inspiration: {louder_on_inspiration: 0.093, louder_on_expiration: 0.907}}
      chronic_mitral_regurgitation:
        p: 0.89
        details:
          site: {aortic: 0.037, pulmonic: 0.038, left_sternal: 0.037, apex: 0.888}
          inspiration: {louder_on_inspiration: 0.086, louder_on_expiration: 0.914}
          grade: {soft: 0.43, moderate: 0.35, loud: 0.22}
          novelty: {new: 0.23, old: 0.77}
      acute_mitral_regurgitation:
        p: 0.75
        details:
          novelty: {new: 0.955, old: 0.045}
          site: {aortic: 0.042, pulmonic: 0.042, left_sternal: 0.042, apex: 0.874}
          grade: {soft: 0.47, moderate: 0.33, loud: 0.2}
      functional_mitral_leak:
        p: 0.24
        details:
          site: {apex: 0.86}
          novelty: {new: 0.22, old: 0.78}
          grade: {soft: 0.81, moderate: 0.18}
      mitral_prolapse:
        p: 0.53
        details: {site: {apex: 0.86}, grade: {soft: 0.709, moderate: 0.25, loud: 0.041}}
      outflow_obstruction:
        p: 0.93
        details:
          site: {aortic: 0.075, pulmonic: 0.07, left_sternal: 0.655, apex: 0.2}
          grade: {soft: 0.22, moderate: 0.58, loud: 0.2}
          novelty: {new: 0.27, old: 0.73}
      tricuspid_regurgitation:
        p: 0.78
        details:
          site: {left_sternal: 0.84}
          inspiration: {louder_on_inspiration: 0.85}
          grade: {soft: 0.44, moderate: 0.502, loud: 0.058}
      functional_tricuspid_leak:
        p: 0.24
        details:
          site: {left_sternal: 0.84}
          inspiration: {louder_on_inspiration: 0.85}
          grade: {soft: 0.859, moderate: 0.13, loud: 0.011}
          novelty: {new: 0.23, old: 0.77}
      ventricular_septal_defect:
        p: 0.88
        details: {site: {left_sternal: 0.84}, grade: {soft: 0.08, moderate: 0.37, loud: 0.55}, novelty: {new: 0.23, old: 0.77}}
      ventricular_septal_rupture:
        p: 0.94
        details:
          novelty: {new: 0.97}
          site: {aortic: 0.053, pulmonic: 0.053, left_sternal: 0.846, apex: 0.048}
          grade: {soft: 0.093, moderate: 0.45, loud: 0.457}
      atrial_septal_defect:
        p: 0.75
        details: {site: {aortic: 0.076, pulmonic: 0.794, left_sternal: 0.065, apex: 0.065}, grade: {soft: 0.776, moderate: 0.2, loud: 0.024}}
      pulmonic_stenosis:
        p: 0.95
        details:
          site: {aortic: 0.06, pulmonic: 0.827, left_sternal: 0.053, apex: 0.06}
          inspiration: {louder_on_inspiration: 0.85}
          grade: {soft: 0.15, moderate: 0.51, loud: 0.34}
      patent_ductus_arteriosus:
        p: 0.9
        details: {site: {pulmonic: 0.82}, grade: {soft: 0.5, moderate: 0.38}}
      functional_murmur:
        p: 0.95
        details:
          novelty: {new: 0.15, old: 0.85}
          site: {aortic: 0.31, pulmonic: 0.16, left_sternal: 0.28, apex: 0.25}
          grade: {soft: 0.898, moderate: 0.09, loud: 0.012}
          inspiration: {louder_on_inspiration: 0.087, louder_on_expiration: 0.913}
      prosthetic_valve: {p: 0.6, details: {grade: {soft: 0.759, moderate: 0.22, loud: 0.021}, site: {aortic: 0.26, pulmonic: 0.15, left_sternal: 0.28, apex: 0.31}}}
      endocarditis:
        p: 0.46
        details:
          novelty: {new: 0.9, old: 0.1}
          site: {aortic: 0.28, pulmonic: 0.15, left_sternal: 0.3, apex: 0.27}
          grade: {soft: 0.86, moderate: 0.13}
          inspiration: {louder_on_inspiration: 0.11, louder_on_expiration: 0.89}
      chronic_aortic_regurgitation:
        p: 0.8
        details:
          site: {aortic: 0.36, pulmonic: 0.04, left_sternal: 0.56, apex: 0.04}
          grade: {soft: 0.5, moderate: 0.38}
          novelty: {new: 0.22, old: 0.78}
      acute_aortic_regurgitation:
        p: 0.8
        details: {novelty: {new: 0.95}, site: {left_sternal: 0.5, aortic: 0.42}}
      mitral_stenosis: {p: 0.8, details: {site: {apex: 0.86}, grade: {soft: 0.522, moderate: 0.38, loud: 0.098}}}
      prosthetic_valve_failure:
        p: 0.6
        details: {novelty: {new: 0.85}, grade: {soft: 0.25, moderate: 0.57, loud: 0.18}}
      atrial_myxoma:
        p: 0.5
        details:
          site: {aortic: 0.05, pulmonic: 0.05, left_sternal: 0.05, apex: 0.85}
          novelty: {new: 0.17, old: 0.83}
      aortic_coarctation: 0.7
      bicuspid_aortic_valve: {p: 0.28, details: {site: {aortic: 0.85}}}
      pulmonic_regurgitation:
        p: 0.7
        details: {site: {pulmonic: 0.82}, inspiration: {louder_on_inspiration: 0.85}}
      hypertrophic_cardiomyopathy:
        p: 0.28
        details:
          site: {left_sternal: 0.66, apex: 0.2}
          grade: {soft: 0.667, moderate: 0.3, loud: 0.033}
    replaces: [fresh_murmur]
  fresh_murmur:
    name: Fresh murmur
    section: examination
    silence: 0
    note: "Records that no murmur is new, which leaves an old one possible"
    prior: 0.005
    causes:
      ventricular_septal_rupture: 0.9
      acute_mitral_regurgitation: 0.62
      acute_aortic_regurgitation: 0.65
      endocarditis: 0.3
      prosthetic_valve_failure: 0.45
