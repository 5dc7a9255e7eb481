"""A patient's facts: files, notes, units, and the evidence that they amount to."""
