format: 1
title: Pleuritic pain that is probably from the chest wall
source: model-written
knowledge: cardiology
age: 34
sex: female
findings:
  chest_pain: {character: sharp, breathing: pleuritic, duration: 2 days}
  heart_rate: 84
  temperature: 36.9
expected:
  acceptable: [chest_wall_pain]
  listed: [chest_wall_pain]
  not_to_miss: [pulmonary_embolism, pericarditis]
