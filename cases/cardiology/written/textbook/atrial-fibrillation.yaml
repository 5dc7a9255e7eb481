format: 1
title: New palpitations with an irregular pulse
source: model-written
knowledge: cardiology
note: |
  70 year old female; known hypertension; palpitations, 8 hours; fatigue; BP 134/82
  HR 138, irregularly irregular; lungs clear; no murmur; no edema; TSH normal
expected:
  required: [atrial_fibrillation]
  acceptable: [rapid_atrial_fibrillation]
