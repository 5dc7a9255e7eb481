"""The knowledge editor."""
