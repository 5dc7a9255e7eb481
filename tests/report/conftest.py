from pathlib import Path

import pytest

from hfp.case.files import case_from_data
from hfp.diagnosis.diagnose import diagnose
from hfp.knowledge.load import load_knowledge

SMALL = Path(__file__).parents[1] / "data" / "small.yaml"
FAILING = {
    "age": "70",
    "known": ["cardiomyopathy", "smoker"],
    "therapies": ["furosemide"],
    "findings": {
        "dyspnea": "true",
        "edema": "severe",
        "systolic_pressure": "84",
        "chest_pain": "true",
        "flail_leaflet": "true",
        "troponin": "5",
        "echo_aortic_stenosis": "none",
    },
}


@pytest.fixture(scope="session")
def small():
    return load_knowledge(SMALL)


@pytest.fixture(scope="session")
def failing(small):
    """Congested despite a therapy, with a specific finding and a grave unexplained one."""
    return diagnose(small, case_from_data(FAILING, small))
