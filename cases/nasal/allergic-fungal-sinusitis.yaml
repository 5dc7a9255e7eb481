format: 1
title: Polyps and sticky mucin in a young man
source: model-written
knowledge: nasal
note: |
  23 year old male; atopy; bilateral nasal obstruction, 2 years; hyposmia; proptosis
  endoscopy: bilateral polyps; endoscopy: allergic mucin; IgE 1800 IU/mL
  CT: bilateral opacification; CT: hyperdense material; CT: sinus expansion
expected:
  required: [allergic_fungal_sinusitis]
  acceptable: [allergic_rhinitis]
