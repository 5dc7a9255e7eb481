format: 1
states:
  atopy: {name: Eczema or atopy, kind: risk, synonyms: [eczema, atopy, atopic, atopic dermatitis, food allergy], prior: 0.15}
  asthma:
    name: Asthma
    kind: risk
    synonyms: [asthmatic]
    prior: 0.05
    causes: {allergic_rhinitis: 0.2, nasal_polyposis: 0.35, allergic_fungal_sinusitis: 0.3}
  aspirin_intolerance:
    name: Aspirin or NSAID intolerance
    kind: risk
    synonyms: [aspirin intolerance, aspirin sensitivity, NSAID intolerance, wheeze after aspirin]
    prior: 0.01
    causes:
      asthma: 0.04
      nasal_polyposis: {p: 0.25, when: [asthma]}
  cystic_fibrosis: {name: Cystic fibrosis or ciliary dyskinesia, kind: risk, synonyms: [cystic fibrosis, CF, primary ciliary dyskinesia], prior: 0.002}
  smoker: {name: Smoker, kind: risk, synonyms: [smoking, smokes, tobacco, ex-smoker], prior: 0.22}
  wood_dust:
    name: Wood, leather or nickel dust
    kind: risk
    synonyms: [wood dust, leather dust, nickel exposure, carpenter, woodworker, furniture maker]
    prior: 0.02
  endemic_ancestry:
    name: Southern Chinese, Southeast Asian or North African origin
    kind: risk
    synonyms: [southern Chinese, Cantonese, Southeast Asian, North African, from southern China]
    prior: 0.06
  diabetes: {name: Diabetes, kind: risk, synonyms: [diabetic, diabetes mellitus, DM, T2DM], prior: 0.08}
  ketoacidosis: {name: Ketoacidosis, kind: risk, synonyms: [DKA, diabetic ketoacidosis], prior: 0.0002, causes: {diabetes: 0.01}}
  immunosuppression:
    name: Neutropenia or immunosuppression
    kind: risk
    synonyms: [neutropenia, neutropenic, immunosuppressed, leukemia, chemotherapy, transplant recipient]
    prior: 0.01
  pregnancy: {name: Pregnancy, kind: risk, synonyms: [pregnant], prior: {p: 0.01, scaled: {male: 0.000001}}}
  recent_injury:
    name: Recent blow to the nose
    kind: risk
    synonyms: [nasal trauma, recent nasal trauma, nasal injury, blow to the nose, punched in the nose, facial trauma]
    prior: 0.025
  old_injury: {name: Old nasal injury, kind: risk, synonyms: [old nasal trauma, previous nasal trauma, broke nose years ago], prior: 0.1}
  rhinoplasty: {name: Previous rhinoplasty, kind: risk, synonyms: [rhinoplasty], prior: 0.015}
  turbinate_surgery: {name: Previous turbinate resection, kind: risk, synonyms: [turbinectomy, turbinate resection, turbinate surgery], prior: 0.015}
  dental_work: {name: Upper dental infection or root canal, kind: risk, synonyms: [root canal, dental infection, dental implant, dental extraction], prior: 0.05}

  decongestant_spray:
    name: Daily decongestant spray
    kind: therapy
    synonyms: [decongestant spray, topical decongestant, oxymetazoline, xylometazoline, Afrin, Otrivin]
    prior: 0.01
    causes: {septal_deviation: 0.03, allergic_rhinitis: 0.04, nonallergic_rhinitis: 0.06}
  steroid_spray:
    name: Steroid nasal spray
    kind: therapy
    synonyms: [steroid spray, intranasal steroid, nasal steroid, fluticasone, mometasone, budesonide, Flonase]
    prior: 0.08
    causes: {allergic_rhinitis: 0.25, nasal_polyposis: 0.3, chronic_sinusitis: 0.2}
  antihistamine:
    name: Antihistamine
    kind: therapy
    synonyms: [cetirizine, loratadine, fexofenadine, azelastine]
    prior: 0.05
    causes: {allergic_rhinitis: 0.3}
  anticoagulant: {name: Anticoagulant, kind: therapy, synonyms: [warfarin, apixaban, rivaroxaban], prior: 0.02}
  congesting_drug:
    name: Drug that congests the nose
    kind: therapy
    synonyms: [alpha blocker, tamsulosin, doxazosin, sildenafil, tadalafil]
    prior: 0.03
