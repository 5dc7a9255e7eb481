"""Moves a knowledge base's numbers toward labelled cases, and rewrites its files.

python -m tests.benchmarks.fitting KNOWLEDGE CASES.jsonl... [--passes N]
"""

import argparse
from pathlib import Path

from hfp import load_knowledge
from hfp.case.evidence import Evidence
from hfp.evaluation.labelled import load_labelled
from hfp.files import read_text, write_atomically
from hfp.knowledge.editing import Change, apply, key_of
from tests.benchmarks.fitting.descent import Example, fit, split
from tests.benchmarks.fitting.offsets import moved

SCORED = Path(__file__).with_name("cases") / "scored.txt"
LEAST_OFFSET = 0.06


def examples(knowledge, paths):
    """The labels are complete only for the scored diseases, so no other counts as wrong."""
    scored = [id for id in read_text(SCORED).split() if not knowledge.entries[id].background]
    for labelled in load_labelled(paths):
        case, label = labelled.read(knowledge), labelled.expected
        allowed = {*label.required, *label.acceptable, *Evidence(knowledge, case).known}
        wrong = tuple(id for id in scored if id not in allowed)
        acceptable = tuple(filter(scored.__contains__, label.acceptable))
        yield Example(case, label.required, wrong, acceptable, labelled.path.name)


def two_figures(number):
    return round(1 - two_figures(1 - number), 9) if 0.95 < number < 1 else float(f"{number:.2g}")


def rewrite(knowledge, offsets):
    fitted = moved(knowledge, split(offsets)[0], LEAST_OFFSET, two_figures)
    changes = [Change(key_of(fitted, id), entry) for id, entry in fitted.entries.items()]
    changes += [Change(("sections", id), one) for id, one in fitted.document.sections.items()]
    for file, text in apply(knowledge, changes).texts.items():
        if text != knowledge.texts[file]:
            write_atomically(file, text)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("knowledge", type=Path)
    parser.add_argument("cases", type=Path, nargs="+")
    parser.add_argument("--passes", type=int, default=4)
    options = parser.parse_args()
    knowledge = load_knowledge(options.knowledge)
    rewrite(knowledge, fit(knowledge, list(examples(knowledge, options.cases)), options.passes))
