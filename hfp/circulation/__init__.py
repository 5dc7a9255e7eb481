"""A steady-state model of the circulation, which predicts what a therapy would do to it."""
