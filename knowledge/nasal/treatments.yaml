format: 1
treatments:
  steroid_spray:
    name: Steroid nasal spray
    state: steroid_spray
    relieves: {mucosal_swelling: 0.65, histamine_release: 0.5, bilateral_polyps: 0.3, blocked_ostia: 0.3}
    cautions:
      - {given: epistaxis or septal_perforation, reason: It can add to bleeding and to damage of the septum.}
  antihistamine:
    name: Second-generation antihistamine
    state: antihistamine
    relieves: {histamine_release: 0.7}
  decongestant_spray:
    name: Decongestant spray, for a few days
    state: decongestant_spray
    relieves: {mucosal_swelling: 0.6}
    harmful:
      - {any_of: [rhinitis_medicamentosa], reason: The spray itself keeps the lining swollen.}
      - {any_of: [atrophic_rhinitis], reason: It dries and shrinks a lining that is already wasted.}
    cautions:
      - {any_of: [allergic_rhinitis, nonallergic_rhinitis, chronic_sinusitis], reason: Use for more than a few days brings rebound congestion.}
  saline:
    name: Saline irrigation
    relieves: {sinus_infection: 0.3, mucosal_swelling: 0.2, atrophic_rhinitis: 0.4}
  immunotherapy:
    name: Allergen immunotherapy
    corrects: {allergic_rhinitis: 0.6}
    check_first: [allergy_test]
    cautions:
      - {given: asthma, reason: "Asthma must be controlled first, or a reaction can be severe."}
      - {given: pregnancy, reason: It is not started during pregnancy.}
  antibiotic:
    name: Antibiotic
    corrects: {acute_bacterial_sinusitis: 0.8}
    relieves: {sinus_infection: 0.5}
    urgent:
      - {all_of: [acute_bacterial_sinusitis, orbital_spread], reason: Infection in the orbit threatens sight.}
  oral_steroid:
    name: Short course of oral steroid
    relieves: {bilateral_polyps: 0.7, allergic_fungal_sinusitis: 0.5}
    harmful:
      - {not_to_miss: [invasive_fungal_sinusitis], reason: Steroids speed the spread of invasive fungus.}
    cautions:
      - {given: diabetes, reason: It raises blood glucose.}
      - {not_to_miss: [nasal_lymphoma], reason: It can hide a lymphoma from the biopsy.}
  biologic:
    name: Antibody against type 2 inflammation
    only_if: asthma or aspirin_intolerance or steroid_spray
    relieves: {bilateral_polyps: 0.7}
    check_first: [eosinophils]
  sinus_surgery:
    name: Endoscopic sinus surgery
    corrects: {fungus_ball: 0.95, antrochoanal_polyp: 0.92, inverted_papilloma: 0.85, chronic_sinusitis: 0.6}
    relieves: {bilateral_polyps: 0.8, allergic_fungal_sinusitis: 0.6}
    check_first: [sinus_opacity, bone_destruction]
    harmful:
      - {not_to_miss: [angiofibroma], reason: Cutting into an angiofibroma unprepared can cause massive bleeding.}
    cautions:
      - {given: anticoagulant, reason: Bleeding is more likely.}
  septoplasty:
    name: Septoplasty
    corrects: {septal_deviation: 0.8}
    harmful:
      - {not_to_miss: [granulomatosis], reason: Surgery during active vasculitis can make the nose collapse.}
    cautions:
      - {given: age < 16, reason: The septum is still growing.}
  valve_repair: {name: Nasal valve repair or dilator, corrects: {nasal_valve_collapse: 0.75}}
  adenoidectomy: {name: Adenoidectomy, corrects: {adenoid_hypertrophy: 0.9}}
  choanal_repair:
    name: Repair of the choana
    corrects: {choanal_atresia: 0.85}
    urgent:
      - {any_of: [choanal_atresia], given: age < 0.25, reason: A newborn breathes through the nose; secure an oral airway.}
  removal:
    name: Removal of the object
    corrects: {foreign_body: 0.98}
    urgent:
      - {any_of: [foreign_body], given: age < 12, reason: A battery or paired magnets can destroy the septum within hours.}
  fracture_reduction: {name: Reduction of the fracture, corrects: {nasal_fracture: 0.8}, check_first: [septal_swelling]}
  drainage:
    name: Drainage of the septum
    corrects: {septal_hematoma: 0.95}
    leaves: [cartilage_loss]
    urgent:
      - {any_of: [septal_hematoma], reason: The cartilage can die within days.}
  debridement:
    name: Debridement and intravenous antifungal
    corrects: {invasive_fungal_sinusitis: 0.55}
    leaves: [cartilage_loss, nerve_invasion]
    urgent:
      - {any_of: [invasive_fungal_sinusitis], reason: It can reach the orbit and brain within hours.}
  embolization: {name: Embolization and resection, corrects: {angiofibroma: 0.85}}
  cancer_therapy:
    name: Staging and cancer treatment
    corrects: {nasopharyngeal_carcinoma: 0.75, sinonasal_carcinoma: 0.5, nasal_lymphoma: 0.6}
    leaves: [cartilage_loss]
    check_first: [carcinoma_cells, lymphoma_cells]
  immunosuppressant:
    name: Immunosuppression for vasculitis
    corrects: {granulomatosis: 0.8}
    leaves: [cartilage_loss]
    check_first: [anca, hematuria]
    harmful:
      - {not_to_miss: [invasive_fungal_sinusitis], reason: Invasive fungus looks alike and would spread.}

alerts:
  invasive_fungus:
    given: immunosuppression and facial_pain or immunosuppression and fever or ketoacidosis
    sections: [endoscopy]
    reason: In a patient with weak defenses, look for invasive fungus today.
  orbit:
    given: proptosis or double_vision
    sections: [ct]
    reason: Signs in the eye need imaging today.
  septum_after_injury:
    given: recent_injury
    findings: [septal_swelling]
    reason: After any injury, look at the septum for a hematoma.
  image_before_biopsy:
    not_to_miss: [angiofibroma]
    sections: [ct]
    reason: Image before any biopsy, as an angiofibroma bleeds heavily.
  adult_ear_effusion:
    given: middle_ear_effusion and age > 18
    sections: [endoscopy]
    reason: An adult with fluid in the ear needs the nasopharynx seen.
