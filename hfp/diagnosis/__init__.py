"""Knowledge and a case into the engine's arrays, and its results back into names."""
