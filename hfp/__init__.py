"""A diagnostic workstation on a probabilistic causal network."""
