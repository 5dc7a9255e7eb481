"""A count out of a total, with its uncertainty."""

from dataclasses import dataclass
from math import sqrt


@dataclass(frozen=True)
class Share:
    count: int
    of: int

    @property
    def value(self) -> float | None:
        return self.count / self.of if self.of else None

    @property
    def interval(self) -> tuple[float, float] | None:
        """Wilson's 95% interval."""
        if not self.of:
            return None
        z = 1.96
        middle = self.count + z * z / 2
        half = z * sqrt(self.count * (self.of - self.count) / self.of + z * z / 4)
        total = self.of + z * z
        return max(0.0, (middle - half) / total), min(1.0, (middle + half) / total)
