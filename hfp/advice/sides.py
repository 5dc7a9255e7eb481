"""The posterior with one disease true, and with it false."""

import numpy as np

from hfp.diagnosis.inference import Inference
from hfp.engine.compiled import Flags, Floats

ENOUGH_SAMPLES = 600
MOST_SAMPLES = 1024
LEAST_LIKELIHOOD = 1e-9


class Sides:
    """Samples of both in one array, so that a question costs one call of a kernel."""

    def __init__(self, inference: Inference, true: Flags, false: Flags, most: int) -> None:
        true, false = thinned(true, most), thinned(false, most)
        self.inference, self.samples = inference, np.concatenate([true, false])
        self.true, self.false = self.samples[: len(true)], self.samples[len(true) :]

    def lifted(self, id: str) -> Floats:
        """Each sample's weight once the evidence on a finding or state is taken out."""
        likelihood = self.inference.likelihood(id, self.samples)
        return 1 / np.maximum(likelihood, LEAST_LIKELIHOOD)

    def means(self, values: Floats) -> tuple[Floats, Floats]:
        """Over the samples with the disease true, and over those with it false."""
        true, false = np.add.reduceat(values, [0, len(self.true)], dtype=float)
        return true / len(self.true), false / len(self.false)


def sides_of(inference: Inference, id: str) -> Sides | None:
    """From the ranking's own samples where they are enough. None if either is impossible."""
    both = []
    for truth in (True, False):
        samples = inference.samples[inference.truth(id) == truth]
        if len(samples) < ENOUGH_SAMPLES:
            if not (variant := inference.variant(assume={id: truth})):
                return None
            samples = variant.samples
        both.append(samples)
    return Sides(inference, both[0], both[1], MOST_SAMPLES)


def thinned(samples: Flags, most: int) -> Flags:
    return np.ascontiguousarray(samples[:: -(-len(samples) // most)])
