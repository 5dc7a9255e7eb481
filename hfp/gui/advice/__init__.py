"""The panels of advice."""
