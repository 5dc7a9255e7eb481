# Murmurs. Their timing, site and response to maneuvers are details.
format: 1

findings:
  systolic_murmur:
    name: Systolic murmur
    synonyms: [SM]
    section: examination
    silence: 0.6
    repeatable: true
    replaces: [murmur, fresh_murmur]
    prior: 0.015
    details:
      shape:
        values:
          ejection: [crescendo-decrescendo, midsystolic, mid-systolic, diamond-shaped,
            ejection systolic, flow, early-peaking, spindle-shaped, rises and falls]
          late_peaking: [late-peaking, peaks late, peaking in late systole, mid-to-late peaking]
          holosystolic: [pansystolic, holo-systolic, regurgitant, throughout systole,
            covering systole, fills systole, whole of systole, entire systole, plateau, up to S2,
            obscuring S2]
          late: [late systolic, mid-to-late, late crescendo, end-systolic, telesystolic]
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
            right lower sternal border]
          apex: [apical, mitral area, cardiac apex, fifth intercostal space,
            left fifth interspace midclavicular line, midclavicular line, mitral, fifth interspace]
          widespread: [precordium, throughout the precordium, all areas,
            systolic throughout precordium, all foci]
        usual: {aortic: 0.28, pulmonic: 0.17, left_sternal: 0.27, apex: 0.22}
      radiation:
        values:
          neck: [carotids, carotid, clavicle, suprasternal notch]
          axilla: [left axilla, armpit]
          back: [scapula, interscapular, spine, infrascapular]
          right_sternum: [transsternal, both sides of sternum]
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
          loud: ["4/6", "5/6", "6/6", grade 4, grade 5, grade 6, grade IV]
        usual: {soft: 0.75, moderate: 0.22}
      quality:
        values:
          harsh: [rough, rasping, coarse]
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
            starts earlier on standing, moves earlier with Valsalva, decreases when legs are raised]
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
            increases when legs are raised]
        usual: {louder: 0.02}
      inspiration:
        values:
          louder_in: [louder on inspiration, increases with inspiration, Carvallo sign,
            louder with inspiration, increases in intensity on inspiration, grows on inspiration,
            increases on inspiration, increased on inspiration, increasing on inspiration,
            accentuated on inspiration, Carvallo, Rivero-Carvallo sign, louder with liver pressure]
          not_louder_in: [louder on expiration, unchanged with inspiration, softer on inspiration,
            increases in intensity on expiration, grows on expiration, increases on expiration,
            increased on expiration, increasing on expiration, accentuated on expiration,
            decreases in intensity on inspiration, fades on inspiration, diminishes on inspiration,
            decreases on inspiration, decreased on inspiration, decreasing on inspiration,
            no respiratory variation, no change with inspiration, no change with respiration,
            no change with breathing, unchanged with respiration, unchanged with breathing,
            no respiratory change, does not increase with inspiration,
            does not vary with respiration]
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
            louder than in clinic]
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
            fades after diuresis]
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
        p: 0.97
        details:
          shape: {ejection: 0.7, late_peaking: 0.24, holosystolic: 0.04}
          site: {aortic: 0.85, left_sternal: 0.06, apex: 0.03, widespread: 0.04}
          radiation: {neck: 0.87, nowhere: 0.05, downward: 0.05}
          grade: {soft: 0.25, moderate: 0.55}
          quality: {harsh: 0.83}
          handgrip: {softer_grip: 0.88}
          pause: {louder_after_pause: 0.95}
          amyl_nitrite: {louder_with_amyl: 0.95}
      aortic_sclerosis:
        p: 0.38
        details:
          shape: {ejection: 0.95}
          site: {aortic: 0.82, left_sternal: 0.1}
          radiation: {neck: 0.17, nowhere: 0.8}
          grade: {soft: 0.82, moderate: 0.17}
          quality: {harsh: 0.45}
      chronic_mitral_regurgitation:
        p: 0.88
        details:
          shape: {holosystolic: 0.84, late: 0.07, ejection: 0.06}
          site: {apex: 0.88, left_sternal: 0.05, widespread: 0.04}
          radiation: {axilla: 0.77, back: 0.05, nowhere: 0.11, upward: 0.04}
          grade: {soft: 0.27, moderate: 0.53}
          quality: {blowing: 0.82}
          handgrip: {louder_grip: 0.92}
          pause: {same_after_pause: 0.9}
          amyl_nitrite: {softer_with_amyl: 0.92}
      acute_mitral_regurgitation:
        p: 0.68
        scaled: {systolic_pressure < 90 or norepinephrine or ventilation: 0.5}
        details:
          shape: {holosystolic: 0.73, early: 0.16, ejection: 0.07}
          site: {apex: 0.82, left_sternal: 0.08, widespread: 0.07}
          radiation: {axilla: 0.62, back: 0.1, neck: 0.04, nowhere: 0.13, upward: 0.09}
          grade: {soft: 0.33, moderate: 0.42}
          quality: {blowing: 0.65}
          handgrip: {louder_grip: 0.9}
          novelty: {new: 0.95}
      functional_mitral_leak:
        p: 0.3
        details:
          shape: {holosystolic: 0.72, ejection: 0.17}
          site: {apex: 0.84, left_sternal: 0.08}
          radiation: {axilla: 0.3, nowhere: 0.66}
          grade: {soft: 0.8, moderate: 0.19}
          quality: {blowing: 0.85}
          handgrip: {louder_grip: 0.85}
          course: {fading_with_treatment: 0.85}
      mitral_prolapse:
        p: 0.55
        details:
          shape: {late: 0.8, holosystolic: 0.05, ejection: 0.13}
          site: {apex: 0.9}
          radiation: {axilla: 0.3, nowhere: 0.62}
          grade: {soft: 0.62, moderate: 0.33}
          strain: {louder: 0.8}
          handgrip: {louder_grip: 0.65}
      outflow_obstruction:
        p: 0.93
        details:
          shape: {ejection: 0.76, late_peaking: 0.11, holosystolic: 0.09}
          site: {left_sternal: 0.66, apex: 0.17, aortic: 0.08, pulmonic: 0.05}
          radiation: {nowhere: 0.74, axilla: 0.14, neck: 0.08}
          grade: {soft: 0.25, moderate: 0.58}
          quality: {harsh: 0.83}
          strain: {louder: 0.94}
          handgrip: {softer_grip: 0.93}
          pause: {louder_after_pause: 0.95}
          course: {varying: 0.75}
          amyl_nitrite: {louder_with_amyl: 0.95}
      tricuspid_regurgitation:
        p: 0.78
        details:
          shape: {holosystolic: 0.9}
          site: {left_sternal: 0.88, apex: 0.05}
          radiation: {nowhere: 0.68, right_sternum: 0.26}
          grade: {soft: 0.48, moderate: 0.44}
          quality: {blowing: 0.84}
          inspiration: {louder_in: 0.9}
      functional_tricuspid_leak:
        p: 0.26
        details:
          shape: {holosystolic: 0.8}
          site: {left_sternal: 0.86}
          radiation: {nowhere: 0.85}
          grade: {soft: 0.84, moderate: 0.15}
          quality: {blowing: 0.85}
          inspiration: {louder_in: 0.6}
      ventricular_septal_defect:
        p: 0.88
        details:
          shape: {holosystolic: 0.9}
          site: {left_sternal: 0.84, widespread: 0.07, pulmonic: 0.06}
          radiation: {right_sternum: 0.45, nowhere: 0.48}
          grade: {soft: 0.08, moderate: 0.38}
          quality: {harsh: 0.84}
          handgrip: {louder_grip: 0.92}
          novelty: {old: 0.9}
          amyl_nitrite: {softer_with_amyl: 0.92}
      ventricular_septal_rupture:
        p: 0.93
        details:
          shape: {holosystolic: 0.92}
          site: {left_sternal: 0.74, widespread: 0.13, apex: 0.1}
          radiation: {right_sternum: 0.48, nowhere: 0.38, axilla: 0.07}
          grade: {soft: 0.08, moderate: 0.4}
          quality: {harsh: 0.86}
          handgrip: {louder_grip: 0.9}
          novelty: {new: 0.97}
      atrial_septal_defect:
        p: 0.75
        scaled: {platypnea: 0.05}
        details:
          shape: {ejection: 0.92}
          site: {pulmonic: 0.84, left_sternal: 0.11}
          grade: {soft: 0.62, moderate: 0.35}
      pulmonic_stenosis:
        p: 0.95
        details:
          shape: {ejection: 0.8, late_peaking: 0.17}
          site: {pulmonic: 0.92}
          radiation: {back: 0.35, neck: 0.15, nowhere: 0.45}
          grade: {soft: 0.15, moderate: 0.48}
          quality: {harsh: 0.82}
          inspiration: {louder_in: 0.88}
      functional_murmur:
        p: 0.95
        details:
          shape: {ejection: 0.95}
          site: {pulmonic: 0.38, left_sternal: 0.32, aortic: 0.18, apex: 0.1}
          radiation: {nowhere: 0.94}
          grade: {soft: 0.9, moderate: 0.09}
          quality: {harsh: 0.08}
          novelty: {new: 0.2}
      prosthetic_valve:
        p: 0.6
        details:
          shape: {ejection: 0.85}
          site: {aortic: 0.68, left_sternal: 0.15}
          radiation: {neck: 0.25, nowhere: 0.7}
      prosthetic_valve_failure:
        p: 0.55
        details:
          grade: {soft: 0.25, moderate: 0.5}
          novelty: {new: 0.85}
          shape: {ejection: 0.42, late_peaking: 0.12, holosystolic: 0.4}
          site: {aortic: 0.42, apex: 0.38}
          radiation: {neck: 0.35, axilla: 0.3, nowhere: 0.28}
          quality: {harsh: 0.55}
      endocarditis:
        p: 0.35
        details:
          shape: {holosystolic: 0.68, ejection: 0.26}
          site: {apex: 0.48, left_sternal: 0.25, aortic: 0.21}
          radiation: {axilla: 0.4, nowhere: 0.52}
          grade: {soft: 0.45, moderate: 0.45}
          novelty: {new: 0.88}
      severe_aortic_regurgitation:
        p: 0.45
        details:
          shape: {ejection: 0.93}
          site: {aortic: 0.75, left_sternal: 0.18}
          radiation: {neck: 0.35, nowhere: 0.6}
      acute_aortic_regurgitation:
        p: 0.35
        details: {shape: {ejection: 0.9}, site: {aortic: 0.75}, novelty: {new: 0.8}}
      aortic_coarctation:
        p: 0.65
        details: {shape: {ejection: 0.85}, site: {pulmonic: 0.5}, radiation: {back: 0.8}}
      bicuspid_aortic_valve: {p: 0.3, details: {shape: {ejection: 0.95}, site: {aortic: 0.85}}}
      hypertrophic_cardiomyopathy:
        p: 0.25
        details:
          shape: {ejection: 0.8}
          site: {left_sternal: 0.55, apex: 0.3}
          grade: {soft: 0.7, moderate: 0.27}
          strain: {louder: 0.6}
      atrial_myxoma:
        p: 0.3
        details:
          shape: {holosystolic: 0.6, ejection: 0.25}
          site: {apex: 0.7, left_sternal: 0.22}
          course: {varying: 0.85}
      patent_ductus_arteriosus: {p: 0.12, details: {site: {pulmonic: 0.8}}}
  diastolic_murmur:
    name: Diastolic murmur
    section: examination
    silence: 0.65
    repeatable: true
    replaces: [murmur, fresh_murmur]
    prior: 0.001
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
            grade II]
          loud: ["3/6", "4/6", "3/4", "4/4", grade 3, grade 4, grade III, grade IV]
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
          shape: {decrescendo: 0.96}
          site: {left_sternal: 0.58, aortic: 0.33, pulmonic: 0.05}
          posture: {leaning_forward: 0.96}
      acute_aortic_regurgitation:
        p: 0.68
        details:
          shape: {decrescendo: 0.96}
          site: {aortic: 0.48, left_sternal: 0.45}
          novelty: {new: 0.95}
          posture: {leaning_forward: 0.96}
      mitral_stenosis:
        p: 0.78
        details: {shape: {rumble: 0.96}, site: {apex: 0.95}, posture: {positional: 0.5}}
      severe_aortic_regurgitation: {p: 0.15, details: {shape: {rumble: 0.95}, site: {apex: 0.95}}}
      severe_mitral_regurgitation: {p: 0.06, details: {shape: {rumble: 0.95}, site: {apex: 0.95}}}
      atrial_septal_defect:
        p: 0.18
        details:
          shape: {rumble: 0.92}
          site: {left_sternal: 0.85}
          inspiration: {louder_on_inspiration: 0.85}
      pulmonic_regurgitation:
        p: 0.7
        details:
          shape: {decrescendo: 0.92}
          site: {pulmonic: 0.62, left_sternal: 0.34}
          inspiration: {louder_on_inspiration: 0.85}
      atrial_myxoma:
        p: 0.45
        details:
          shape: {rumble: 0.9}
          site: {apex: 0.8, left_sternal: 0.16}
          posture: {positional: 0.97}
      prosthetic_valve_failure: 0.25
      tricuspid_regurgitation:
        p: 0.05
        details:
          shape: {rumble: 0.9}
          site: {left_sternal: 0.9}
          inspiration: {louder_on_inspiration: 0.85}
      acute_rheumatic_fever: {p: 0.15, details: {shape: {rumble: 0.7}, site: {apex: 0.7}}}
      endocarditis: {p: 0.06, details: {novelty: {new: 0.9}}}
      large_ventricular_septal_defect:
        p: 0.3
        details: {shape: {rumble: 0.85}, site: {apex: 0.85}}
  continuous_murmur:
    name: Continuous murmur
    synonyms: [machinery murmur, machine-like murmur, Gibson murmur]
    section: examination
    silence: 0.7
    masks: [systolic_murmur, diastolic_murmur]
    replaces: [murmur]
    prior: 0.0002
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
        details: {site: {infraclavicular: 0.88}, novelty: {new: 0.05}}
      aortic_coarctation: {p: 0.12, details: {site: {back: 0.8}}}
      severe_aortic_regurgitation: {p: 0.04, details: {site: {sternal: 0.88}}}
      arteriovenous_fistula: 0.05
      aortic_dissection: {p: 0.015, details: {site: {sternal: 0.88}, novelty: {new: 0.95}}}
      endocarditis: {p: 0.012, details: {site: {sternal: 0.88}, novelty: {new: 0.95}}}
      ventricular_septal_defect: {p: 0.02, details: {site: {sternal: 0.88}}}
      arteriovenous_malformation: 0.1
  murmur:
    name: Murmur
    synonyms: [heart murmur, cardiac murmur, murmurs]
    section: examination
    silence: 0
    masks: [systolic_murmur, diastolic_murmur]
    prior: 0.02
    details:
      novelty:
        values:
          new: [new-onset, changing, not heard before, not noted before, not previously heard]
          old: [known, longstanding, lifelong, long-standing]
        usual: {new: 0.25}
      site:
        values:
          aortic: [aortic area, right upper sternal border, RUSB, right second interspace,
            right sternal border, base]
          pulmonic: [pulmonic area, left upper sternal border, LUSB, left second interspace]
          left_sternal: [left sternal border, left lower sternal border, LLSB, LSB, tricuspid area,
            parasternal, lower sternum, left fourth interspace, sternal border]
          apex: [mitral area, mitral]
        usual: {aortic: 0.28, pulmonic: 0.15, left_sternal: 0.28}
      inspiration:
        values:
          louder_on_inspiration: [increases with inspiration, increased on inspiration,
            increasing on inspiration]
          louder_on_expiration: [increases with expiration, softer on inspiration]
        usual: {louder_on_inspiration: 0.1}
    causes:
      aortic_stenosis: {p: 0.97, details: {site: {aortic: 0.85}}}
      aortic_sclerosis: {p: 0.38, details: {site: {aortic: 0.85}}}
      chronic_mitral_regurgitation: {p: 0.88, details: {site: {apex: 0.86}}}
      acute_mitral_regurgitation: {p: 0.7, details: {novelty: {new: 0.95}, site: {apex: 0.86}}}
      functional_mitral_leak: {p: 0.3, details: {site: {apex: 0.86}}}
      mitral_prolapse: {p: 0.55, details: {site: {apex: 0.86}}}
      outflow_obstruction: {p: 0.93, details: {site: {left_sternal: 0.66, apex: 0.2}}}
      tricuspid_regurgitation:
        p: 0.78
        details: {site: {left_sternal: 0.84}, inspiration: {louder_on_inspiration: 0.85}}
      functional_tricuspid_leak:
        p: 0.26
        details: {site: {left_sternal: 0.84}, inspiration: {louder_on_inspiration: 0.85}}
      ventricular_septal_defect: {p: 0.88, details: {site: {left_sternal: 0.84}}}
      ventricular_septal_rupture:
        p: 0.94
        details: {novelty: {new: 0.97}, site: {left_sternal: 0.84}}
      atrial_septal_defect: {p: 0.75, details: {site: {pulmonic: 0.82}}}
      pulmonic_stenosis:
        p: 0.95
        details: {site: {pulmonic: 0.82}, inspiration: {louder_on_inspiration: 0.85}}
      patent_ductus_arteriosus: {p: 0.9, details: {site: {pulmonic: 0.82}}}
      functional_murmur: {p: 0.95, details: {novelty: {new: 0.2}}}
      prosthetic_valve: 0.6
      endocarditis: {p: 0.5, details: {novelty: {new: 0.88}}}
      chronic_aortic_regurgitation: {p: 0.8, details: {site: {left_sternal: 0.5, aortic: 0.42}}}
      acute_aortic_regurgitation:
        p: 0.8
        details: {novelty: {new: 0.95}, site: {left_sternal: 0.5, aortic: 0.42}}
      mitral_stenosis: {p: 0.8, details: {site: {apex: 0.86}}}
      prosthetic_valve_failure: {p: 0.6, details: {novelty: {new: 0.85}}}
      atrial_myxoma: {p: 0.55, details: {site: {apex: 0.86}}}
      aortic_coarctation: 0.7
      bicuspid_aortic_valve: {p: 0.3, details: {site: {aortic: 0.85}}}
      pulmonic_regurgitation:
        p: 0.7
        details: {site: {pulmonic: 0.82}, inspiration: {louder_on_inspiration: 0.85}}
      hypertrophic_cardiomyopathy: {p: 0.25, details: {site: {left_sternal: 0.66, apex: 0.2}}}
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
