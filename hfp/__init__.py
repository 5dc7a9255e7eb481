"""A diagnostic workstation on a probabilistic causal network.

knowledge = hfp.load_knowledge()
diagnosis = hfp.diagnose(knowledge, hfp.load_case("note.txt", knowledge))
"""

from importlib import import_module
from typing import Any

DISCLAIMER = (
    "For education and research. Not a medical device. "
    "The knowledge has not been reviewed by clinicians."
)

# Imported on first use, so that the window and `hfp --help` need not wait for numba.
_HOMES = {
    "load_knowledge": "hfp.knowledge.load",
    "load_case": "hfp.case.files",
    "read_note": "hfp.case.notes",
    "diagnose": "hfp.diagnosis.diagnose",
    "explain": "hfp.diagnosis.explain",
    "advise": "hfp.advice.advise",
    "why": "hfp.advice.why",
    "HfpError": "hfp.errors",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'hfp' has no attribute '{name}'")
    return getattr(import_module(_HOMES[name]), name)
