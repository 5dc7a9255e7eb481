"""Simulated patients, disease profiles, and scores on labelled cases."""
