"""Networks learned from a table of patients. Its modules need the `cohort` extra."""

from importlib.util import find_spec

from hfp.errors import HfpError

EXTRA = ("openpyxl", "pandas", "pyagrum", "scipy", "sklearn")


class CohortError(HfpError):
    """A request that the table or the network cannot meet."""


def require_extra() -> None:
    """Say how to install the extra's libraries, if any is absent. Imports none of them."""
    if absent := [name for name in EXTRA if find_spec(name) is None]:
        raise CohortError(
            f"Learning from a cohort needs libraries that are not installed ({', '.join(absent)}). "
            'In the folder of hfp, run: python -m pip install ".[cohort]"'
        )
