# Murmurs. Their timing, site and response to maneuvers are details.
format: 1

findings:
  systolic_murmur:
    name: Systolic murmur
    synonyms: [SM]
    section: examination
    silence: 0.79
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
        p: 0.966
        details:
          shape: {ejection: 0.66, late_peaking: 0.28, holosystolic: 0.04}
          site: {aortic: 0.882, pulmonic: 0.017, left_sternal: 0.042, apex: 0.03, widespread: 0.029}
          radiation: {neck: 0.864, nowhere: 0.046, downward: 0.05}
          grade: {soft: 0.31, moderate: 0.47, loud: 0.22}
          quality: {harsh: 0.815, blowing: 0.085, musical: 0.1}
          handgrip: {louder_grip: 0.13, softer_grip: 0.87}
          pause: {louder_after_pause: 0.95}
          amyl_nitrite: {louder_with_amyl: 0.95}
          strain: {louder: 0.015, softer: 0.985}
      aortic_sclerosis:
        p: 0.21
        details:
          shape: {ejection: 0.95}
          site:
            aortic: 0.839
            pulmonic: 0.025
            left_sternal: 0.087
            apex: 0.024
            widespread: 0.025
          radiation: {neck: 0.2, nowhere: 0.75}
          grade: {soft: 0.78, moderate: 0.21}
          quality: {harsh: 0.45}
      chronic_mitral_regurgitation:
        p: 0.92
        details:
          shape:
            ejection: 0.044
            late_peaking: 0.012
            holosystolic: 0.877
            late: 0.055
            early: 0.012
          site: {left_sternal: 0.018, apex: 0.942, widespread: 0.022}
          radiation:
            neck: 0.012
            axilla: 0.719
            back: 0.067
            right_sternum: 0.013
            nowhere: 0.13
            upward: 0.047
            downward: 0.012
          grade: {soft: 0.39, moderate: 0.41, loud: 0.2}
          quality: {harsh: 0.083, blowing: 0.838, musical: 0.079}
          handgrip: {louder_grip: 0.92}
          pause: {same_after_pause: 0.9}
          amyl_nitrite: {softer_with_amyl: 0.92}
          course: {fading_with_treatment: 0.53, varying: 0.47}
      acute_mitral_regurgitation:
        p: 0.7
        scaled: {systolic_pressure < 90 or norepinephrine or ventilation: 0.55}
        details:
          shape:
            ejection: 0.055
            late_peaking: 0.017
            holosystolic: 0.781
            late: 0.017
            early: 0.13
          site: {aortic: 0.011, pulmonic: 0.011, left_sternal: 0.054, apex: 0.88, widespread: 0.044}
          radiation: {neck: 0.035, axilla: 0.673, back: 0.085, nowhere: 0.11, upward: 0.078}
          grade: {soft: 0.47, moderate: 0.33, loud: 0.2}
          quality: {harsh: 0.17, blowing: 0.63, musical: 0.2}
          handgrip: {louder_grip: 0.9}
          novelty: {new: 0.955, old: 0.045}
      functional_mitral_leak:
        p: 0.25
        details:
          shape:
            ejection: 0.24
            late_peaking: 0.042
            holosystolic: 0.636
            late: 0.039
            early: 0.043
          site: {aortic: 0.034, pulmonic: 0.035, left_sternal: 0.11, apex: 0.786, widespread: 0.035}
          radiation: {axilla: 0.32, nowhere: 0.63}
          grade: {soft: 0.82, moderate: 0.17}
          quality: {harsh: 0.075, blowing: 0.845, musical: 0.08}
          handgrip: {louder_grip: 0.85}
          course: {fading_with_treatment: 0.85}
          novelty: {new: 0.18, old: 0.82}
          pause: {louder_after_pause: 0.63, same_after_pause: 0.37}
      mitral_prolapse:
        p: 0.53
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
        p: 0.92
        details:
          shape:
            ejection: 0.798
            late_peaking: 0.097
            holosystolic: 0.07
            late: 0.017
            early: 0.018
          site: {aortic: 0.054, pulmonic: 0.042, left_sternal: 0.74, apex: 0.13, widespread: 0.034}
          radiation: {neck: 0.054, axilla: 0.12, nowhere: 0.792}
          grade: {soft: 0.22, moderate: 0.56, loud: 0.22}
          quality: {harsh: 0.83}
          strain: {louder: 0.94}
          handgrip: {softer_grip: 0.93}
          pause: {louder_after_pause: 0.95}
          course: {varying: 0.75}
          amyl_nitrite: {louder_with_amyl: 0.95}
          novelty: {new: 0.3, old: 0.7}
      tricuspid_regurgitation:
        p: 0.78
        details:
          shape:
            ejection: 0.028
            late_peaking: 0.028
            holosystolic: 0.888
            late: 0.028
            early: 0.028
          site: {aortic: 0.019, pulmonic: 0.02, left_sternal: 0.905, apex: 0.037, widespread: 0.019}
          radiation: {nowhere: 0.68, right_sternum: 0.26}
          grade: {soft: 0.502, moderate: 0.44, loud: 0.058}
          quality: {harsh: 0.072, blowing: 0.848, musical: 0.08}
          inspiration: {louder_in: 0.907, not_louder_in: 0.093}
          strain: {louder: 0.022, softer: 0.978}
          novelty: {new: 0.2, old: 0.8}
      functional_tricuspid_leak:
        p: 0.15
        details:
          shape:
            ejection: 0.061
            late_peaking: 0.059
            holosystolic: 0.759
            late: 0.06
            early: 0.061
          site:
            aortic: 0.039
            pulmonic: 0.037
            left_sternal: 0.855
            apex: 0.031
            widespread: 0.038
          radiation: {nowhere: 0.85}
          grade: {soft: 0.849, moderate: 0.14, loud: 0.011}
          quality: {harsh: 0.064, blowing: 0.861, musical: 0.075}
          inspiration: {louder_in: 0.56, not_louder_in: 0.44}
          novelty: {new: 0.21, old: 0.79}
      ventricular_septal_defect:
        p: 0.85
        details:
          shape:
            ejection: 0.022
            late_peaking: 0.022
            holosystolic: 0.911
            late: 0.022
            early: 0.023
          site: {aortic: 0.011, pulmonic: 0.04, left_sternal: 0.892, widespread: 0.047}
          radiation:
            neck: 0.014
            axilla: 0.014
            back: 0.013
            right_sternum: 0.39
            nowhere: 0.541
            upward: 0.014
            downward: 0.014
          grade: {soft: 0.08, moderate: 0.42, loud: 0.5}
          quality: {harsh: 0.737, blowing: 0.17, musical: 0.093}
          handgrip: {louder_grip: 0.92}
          novelty: {new: 0.16, old: 0.84}
          amyl_nitrite: {softer_with_amyl: 0.92}
          strain: {louder: 0.014, softer: 0.986}
          inspiration: {louder_in: 0.086, not_louder_in: 0.914}
      ventricular_septal_rupture:
        p: 0.92
        details:
          shape:
            ejection: 0.017
            late_peaking: 0.017
            holosystolic: 0.932
            late: 0.017
            early: 0.017
          site: {aortic: 0.014, pulmonic: 0.014, left_sternal: 0.755, apex: 0.087, widespread: 0.13}
          radiation:
            neck: 0.016
            axilla: 0.052
            back: 0.016
            right_sternum: 0.504
            nowhere: 0.38
            upward: 0.016
            downward: 0.016
          grade: {soft: 0.093, moderate: 0.45, loud: 0.457}
          quality: {harsh: 0.86}
          handgrip: {louder_grip: 0.9}
          novelty: {new: 0.97}
          strain: {louder: 0.029, softer: 0.971}
      atrial_septal_defect:
        p: 0.75
        scaled: {platypnea: 0.05}
        details:
          shape: {ejection: 0.92}
          site:
            aortic: 0.017
            pulmonic: 0.877
            left_sternal: 0.077
            apex: 0.014
            widespread: 0.015
          grade: {soft: 0.776, moderate: 0.2, loud: 0.024}
      pulmonic_stenosis:
        p: 0.95
        details:
          shape: {ejection: 0.8, late_peaking: 0.17}
          site:
            aortic: 0.019
            pulmonic: 0.926
            left_sternal: 0.017
            apex: 0.019
            widespread: 0.019
          radiation: {back: 0.35, neck: 0.15, nowhere: 0.45}
          grade: {soft: 0.15, moderate: 0.48}
          quality: {harsh: 0.82}
          inspiration: {louder_in: 0.88}
      functional_murmur:
        p: 0.94
        details:
          shape:
            ejection: 0.953
            late_peaking: 0.012
            holosystolic: 0.012
            late: 0.011
            early: 0.012
          site: {aortic: 0.21, pulmonic: 0.422, left_sternal: 0.29, apex: 0.059, widespread: 0.019}
          radiation: {nowhere: 0.94}
          grade: {soft: 0.899, moderate: 0.09, loud: 0.011}
          quality: {harsh: 0.08}
          novelty: {new: 0.2}
          inspiration: {louder_in: 0.091, not_louder_in: 0.909}
      prosthetic_valve:
        p: 0.48
        details:
          shape:
            ejection: 0.872
            late_peaking: 0.031
            holosystolic: 0.031
            late: 0.033
            early: 0.033
          site: {aortic: 0.726, pulmonic: 0.057, left_sternal: 0.11, apex: 0.05, widespread: 0.057}
          radiation: {neck: 0.27, nowhere: 0.68}
          grade: {soft: 0.759, moderate: 0.22, loud: 0.021}
          strain: {louder: 0.018, softer: 0.982}
      prosthetic_valve_failure:
        p: 0.42
        details:
          grade: {soft: 0.25, moderate: 0.57, loud: 0.18}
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
        p: 0.3
        details:
          shape: {ejection: 0.55, holosystolic: 0.38}
          site: {aortic: 0.26, pulmonic: 0.07, left_sternal: 0.26, apex: 0.35}
          radiation: {axilla: 0.1, neck: 0.04, nowhere: 0.8}
          grade: {soft: 0.86, moderate: 0.13}
          novelty: {new: 0.8}
      severe_aortic_regurgitation:
        p: 0.43
        details:
          shape:
            ejection: 0.93
            late_peaking: 0.017
            holosystolic: 0.019
            late: 0.017
            early: 0.017
          site: {aortic: 0.721, pulmonic: 0.023, left_sternal: 0.21, apex: 0.023, widespread: 0.023}
          radiation: {neck: 0.35, nowhere: 0.6}
          grade: {soft: 0.73, moderate: 0.24, loud: 0.03}
      acute_aortic_regurgitation:
        p: 0.32
        details:
          shape: {ejection: 0.9}
          site: {aortic: 0.76, pulmonic: 0.058, left_sternal: 0.062, apex: 0.058, widespread: 0.062}
          novelty: {new: 0.8}
      aortic_coarctation:
        p: 0.65
        details: {shape: {ejection: 0.85}, site: {pulmonic: 0.5}, radiation: {back: 0.8}}
      bicuspid_aortic_valve: {p: 0.27, details: {shape: {ejection: 0.95}, site: {aortic: 0.85}}}
      hypertrophic_cardiomyopathy:
        p: 0.16
        details:
          shape:
            ejection: 0.807
            late_peaking: 0.05
            holosystolic: 0.047
            late: 0.046
            early: 0.05
          site: {aortic: 0.05, pulmonic: 0.05, left_sternal: 0.58, apex: 0.27, widespread: 0.05}
          grade: {soft: 0.667, moderate: 0.3, loud: 0.033}
          strain: {louder: 0.6}
      atrial_myxoma:
        p: 0.26
        details:
          shape: {holosystolic: 0.6, ejection: 0.25}
          site: {apex: 0.7, left_sternal: 0.22}
          course: {varying: 0.85}
          novelty: {new: 0.23, old: 0.77}
      patent_ductus_arteriosus: {p: 0.12, details: {site: {pulmonic: 0.8}}}
  diastolic_murmur:
    name: Diastolic murmur
    section: examination
    silence: 0.69
    repeatable: true
    replaces: [murmur, fresh_murmur]
    prior: 0.0015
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
          shape: {decrescendo: 0.963, rumble: 0.037}
          site: {aortic: 0.29, left_sternal: 0.633, pulmonic: 0.043, apex: 0.034}
          posture: {leaning_forward: 0.96}
          grade: {soft: 0.59, loud: 0.41}
          novelty: {new: 0.26, old: 0.74}
      acute_aortic_regurgitation:
        p: 0.73
        details:
          shape: {decrescendo: 0.967, rumble: 0.033}
          site: {aortic: 0.44, left_sternal: 0.495, pulmonic: 0.035, apex: 0.03}
          novelty: {new: 0.95}
          posture: {leaning_forward: 0.963, positional: 0.037}
          grade: {soft: 0.77, loud: 0.23}
      mitral_stenosis:
        p: 0.72
        details:
          shape: {decrescendo: 0.033, rumble: 0.967}
          site: {aortic: 0.015, left_sternal: 0.015, pulmonic: 0.015, apex: 0.955}
          posture: {leaning_forward: 0.58, positional: 0.42}
          grade: {soft: 0.63, loud: 0.37}
          novelty: {new: 0.27, old: 0.73}
      severe_aortic_regurgitation: {p: 0.14, details: {shape: {rumble: 0.95}, site: {apex: 0.95}}}
      severe_mitral_regurgitation:
        p: 0.041
        details: {shape: {decrescendo: 0.045, rumble: 0.955}, site: {apex: 0.95}}
      atrial_septal_defect:
        p: 0.13
        details:
          shape: {rumble: 0.92}
          site: {aortic: 0.043, left_sternal: 0.877, pulmonic: 0.043, apex: 0.037}
          inspiration: {louder_on_inspiration: 0.85}
          grade: {soft: 0.68, loud: 0.32}
      pulmonic_regurgitation:
        p: 0.68
        details:
          shape: {decrescendo: 0.92}
          site: {aortic: 0.02, left_sternal: 0.29, pulmonic: 0.67, apex: 0.02}
          inspiration: {louder_on_inspiration: 0.85}
          posture: {leaning_forward: 0.76, positional: 0.24}
      atrial_myxoma:
        p: 0.53
        details:
          shape: {rumble: 0.9}
          site: {aortic: 0.021, left_sternal: 0.2, pulmonic: 0.021, apex: 0.758}
          posture: {positional: 0.97}
      prosthetic_valve_failure:
        p: 0.17
        details: {site: {aortic: 0.21, left_sternal: 0.39, pulmonic: 0.1, apex: 0.3}}
      tricuspid_regurgitation:
        p: 0.041
        details:
          shape: {rumble: 0.9}
          site: {left_sternal: 0.9}
          inspiration: {louder_on_inspiration: 0.85}
          grade: {soft: 0.62, loud: 0.38}
      acute_rheumatic_fever: {p: 0.16, details: {shape: {rumble: 0.7}, site: {apex: 0.7}}}
      large_ventricular_septal_defect:
        p: 0.23
        details:
          shape: {decrescendo: 0.17, rumble: 0.83}
          site: {apex: 0.85}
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
      endocarditis: {p: 0.012, details: {site: {sternal: 0.88}, novelty: {new: 0.95}}}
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
          grade: {soft: 0.31, moderate: 0.47, loud: 0.22}
      aortic_sclerosis:
        p: 0.38
        details: {site: {aortic: 0.85}, grade: {soft: 0.78, moderate: 0.21}}
      chronic_mitral_regurgitation:
        p: 0.89
        details:
          site: {aortic: 0.042, pulmonic: 0.042, left_sternal: 0.041, apex: 0.875}
          inspiration: {louder_on_inspiration: 0.094, louder_on_expiration: 0.906}
          grade: {soft: 0.39, moderate: 0.41, loud: 0.2}
      acute_mitral_regurgitation:
        p: 0.75
        details:
          novelty: {new: 0.955, old: 0.045}
          site: {aortic: 0.042, pulmonic: 0.042, left_sternal: 0.042, apex: 0.874}
          grade: {soft: 0.47, moderate: 0.33, loud: 0.2}
      functional_mitral_leak:
        p: 0.25
        details:
          site: {apex: 0.86}
          novelty: {new: 0.23, old: 0.77}
          grade: {soft: 0.82, moderate: 0.17}
      mitral_prolapse:
        p: 0.55
        details: {site: {apex: 0.86}, grade: {soft: 0.689, moderate: 0.27, loud: 0.041}}
      outflow_obstruction:
        p: 0.93
        details:
          site: {left_sternal: 0.66, apex: 0.2}
          grade: {soft: 0.22, moderate: 0.56, loud: 0.22}
      tricuspid_regurgitation:
        p: 0.78
        details:
          site: {left_sternal: 0.84}
          inspiration: {louder_on_inspiration: 0.85}
          grade: {soft: 0.502, moderate: 0.44, loud: 0.058}
      functional_tricuspid_leak:
        p: 0.24
        details:
          site: {left_sternal: 0.84}
          inspiration: {louder_on_inspiration: 0.85}
          grade: {soft: 0.849, moderate: 0.14, loud: 0.011}
      ventricular_septal_defect:
        p: 0.88
        details: {site: {left_sternal: 0.84}, grade: {soft: 0.08, moderate: 0.42, loud: 0.5}}
      ventricular_septal_rupture:
        p: 0.94
        details:
          novelty: {new: 0.97}
          site: {aortic: 0.053, pulmonic: 0.053, left_sternal: 0.846, apex: 0.048}
          grade: {soft: 0.093, moderate: 0.45, loud: 0.457}
      atrial_septal_defect:
        p: 0.75
        details: {site: {pulmonic: 0.82}, grade: {soft: 0.776, moderate: 0.2, loud: 0.024}}
      pulmonic_stenosis:
        p: 0.95
        details:
          site: {pulmonic: 0.82}
          inspiration: {louder_on_inspiration: 0.85}
          grade: {soft: 0.15, moderate: 0.48}
      patent_ductus_arteriosus:
        p: 0.9
        details: {site: {pulmonic: 0.82}, grade: {soft: 0.5, moderate: 0.38}}
      functional_murmur:
        p: 0.95
        details:
          novelty: {new: 0.2}
          site: {aortic: 0.31, pulmonic: 0.16, left_sternal: 0.28, apex: 0.25}
          grade: {soft: 0.899, moderate: 0.09, loud: 0.011}
      prosthetic_valve: {p: 0.6, details: {grade: {soft: 0.759, moderate: 0.22, loud: 0.021}}}
      endocarditis:
        p: 0.3
        details:
          novelty: {new: 0.88}
          site: {aortic: 0.28, pulmonic: 0.15, left_sternal: 0.3, apex: 0.27}
          grade: {soft: 0.86, moderate: 0.13}
      chronic_aortic_regurgitation:
        p: 0.81
        details:
          site: {aortic: 0.36, pulmonic: 0.04, left_sternal: 0.56, apex: 0.04}
          grade: {soft: 0.5, moderate: 0.38}
      acute_aortic_regurgitation:
        p: 0.8
        details: {novelty: {new: 0.95}, site: {left_sternal: 0.5, aortic: 0.42}}
      mitral_stenosis: {p: 0.8, details: {site: {apex: 0.86}, grade: {soft: 0.5, moderate: 0.38}}}
      prosthetic_valve_failure:
        p: 0.6
        details: {novelty: {new: 0.85}, grade: {soft: 0.25, moderate: 0.57, loud: 0.18}}
      atrial_myxoma:
        p: 0.5
        details:
          site: {aortic: 0.05, pulmonic: 0.05, left_sternal: 0.05, apex: 0.85}
          novelty: {new: 0.17, old: 0.83}
      aortic_coarctation: 0.7
      bicuspid_aortic_valve: {p: 0.3, details: {site: {aortic: 0.85}}}
      pulmonic_regurgitation:
        p: 0.7
        details: {site: {pulmonic: 0.82}, inspiration: {louder_on_inspiration: 0.85}}
      hypertrophic_cardiomyopathy:
        p: 0.25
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
