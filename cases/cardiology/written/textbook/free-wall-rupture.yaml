format: 1
title: Collapse on the fourth day
source: model-written
knowledge: cardiology
note: |
  76 year old female; myocardial infarction 4 days ago; sudden chest pain; syncope; BP 56/40
  HR 128; JVP raised; muffled heart sounds; no murmur; lungs clear; echo: pericardial effusion
expected:
  required: [free_wall_rupture]
  acceptable: [cardiac_tamponade, pericardial_effusion, acute_myocardial_infarction,
    obstructive_shock, recent_myocardial_infarction]
