"""The posterior with one disease true, and with it false."""

from dataclasses import dataclass

import numpy as np

from hfp.diagnosis.inference import Inference
from hfp.engine.compiled import Flags, Floats

ENOUGH_SAMPLES = 600
MOST_SAMPLES = 1024
LEAST_LIKELIHOOD = 1e-9


@dataclass(frozen=True)
class Side:
    inference: Inference
    samples: Flags

    def lifted(self, id: str) -> Floats:
        """Each sample's weight once the evidence on a finding or state is taken out."""
        likelihood = self.inference.likelihood(id, self.samples)
        return 1 / np.maximum(likelihood, LEAST_LIKELIHOOD)


def side(inference: Inference, id: str, truth: bool) -> Side | None:
    """From the ranking's own samples where they are enough. None if it is impossible."""
    samples = inference.samples[inference.truth(id) == truth]
    if len(samples) < ENOUGH_SAMPLES:
        if not (variant := inference.variant(assume={id: truth})):
            return None
        inference, samples = variant, variant.samples
    return Side(inference, np.ascontiguousarray(samples[:: -(-len(samples) // MOST_SAMPLES)]))
