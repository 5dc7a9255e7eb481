"""The view of predicted pressures and flows."""
