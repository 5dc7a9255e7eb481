"""Times each kind of edit against reading its knowledge base afresh.

python tests/benchmarks/knowledge_edits.py [KNOWLEDGE]
"""

import random
import sys
import time
from statistics import median, quantiles

from hfp.knowledge.editing import add, set_value
from hfp.knowledge.load import load_knowledge, parse_document, parse_knowledge
from hfp.knowledge.uses import delete, rename

TRIALS = 30


def milliseconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def main(source="cardiology"):
    knowledge, generator = load_knowledge(source), random.Random(0)
    parse_document.cache_clear()
    reading = milliseconds(parse_knowledge, knowledge.path, knowledge.texts)
    print(f"{len(knowledge.states)} states, {len(knowledge.findings)} findings")
    print(f"read afresh     {reading:6.1f} ms of CPU")
    edits = {
        "change a number": lambda key: set_value(knowledge, key, ("prior",), 0.0123),
        "add a state": lambda key: add(knowledge, ("states", "new_state"), {"prior": 0.1}),
        "rename a state": lambda key: rename(knowledge, key, "new_state"),
        "delete a state": lambda key: delete(knowledge, key),
    }
    for name, edit in edits.items():
        ids = generator.choices(list(knowledge.states), k=TRIALS)
        times = [milliseconds(edit, ("states", id)) for id in ids]
        print(
            f"{name:15} {median(times):6.1f} ms median, {quantiles(times, n=20)[-1]:6.1f} at the "
            f"95th percentile; {reading / median(times):.0f} times quicker than reading"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
