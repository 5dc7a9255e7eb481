"""Times each kind of edit against reading its knowledge base afresh.

python tests/benchmarks/knowledge_edits.py [KNOWLEDGE] [COPIES]

With COPIES, the network is repeated that many times under new ids.
"""

import random
import sys
import time
from pathlib import Path
from resource import RUSAGE_SELF, getrusage
from statistics import median, quantiles

from hfp.knowledge.editing import add, entry_at, set_value
from hfp.knowledge.load import ID_SHARING_TABLES, load_knowledge, parse_knowledge, parsed
from hfp.knowledge.shapes import plain
from hfp.knowledge.spelling import block_item
from hfp.knowledge.uses import delete, rename, with_ids

TRIALS = 20


def milliseconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def repeated(knowledge, copies):
    def file(tables):
        return "".join(f"{block_item(table, tables[table], 0)}\n" for table in tables)

    texts = {Path("sections.yaml"): file({"sections": plain(knowledge.document.sections)})}
    for copy in range(copies):
        ids = {key: f"{key[1]}_c{copy}" for key in knowledge.files if key[0] in ID_SHARING_TABLES}
        tables = {table: {} for table in ID_SHARING_TABLES}
        for key, id in ids.items():
            tables[key[0]][id] = with_ids(key[0], entry_at(knowledge, key), ids)
        texts[Path(f"{copy}.yaml")] = file(tables)
    return parse_knowledge(Path(), texts)


def main(source="cardiology", copies=None):
    knowledge, generator = load_knowledge(source), random.Random(0)
    if copies:
        knowledge = repeated(knowledge, int(copies))
    parsed.cache_clear()
    reading = milliseconds(parse_knowledge, knowledge.path, knowledge.texts)
    print(f"{len(knowledge.states)} states, {len(knowledge.findings)} findings")
    print(f"read afresh     {reading:6.1f} ms of CPU")
    print(f"peak memory     {getrusage(RUSAGE_SELF).ru_maxrss // 1024} MB")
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
