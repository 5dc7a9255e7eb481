"""Random use of the real window: python -m tests.benchmarks.endurance [--actions N] [--seed N]

It fails on an error, a hang, a stale answer, or memory that is still growing in the second half.
Memory is read from /proc after a pause of two seconds, so this runs on Linux.
"""

import argparse
import gc
import os
import sys
import threading
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from hfp.case.model import Case
from hfp.files import data_folder
from tests.window.driver import scratch_user, wait_until
from tests.window.monkey import Monkey

ROUNDS = 10
MAX_GROWTH = 0.03


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--knowledge", default="cardiology")
    parser.add_argument("--actions", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with scratch_user(options.knowledge) as user:
        sys.excepthook = lambda kind, error, trace: user.window.banner.tell_of(error)
        monkey, memory = Monkey(user, options.seed, data_folder()), []
        start = time.perf_counter()
        print("actions  seconds  megabytes  widgets")
        for done in range(1, ROUNDS + 1):
            monkey.act(options.actions // ROUNDS)
            user.session.workspace.open(Case())
            user.settle()
            gc.collect()
            wait_until(lambda: not user.window.collector.rest.isActive())
            memory.append(resident_megabytes())
            actions, seconds = done * options.actions // ROUNDS, time.perf_counter() - start
            print(
                f"{actions:7}{seconds:9.0f}{memory[-1]:11.0f}{len(QApplication.allWidgets()):9}",
                flush=True,
            )
    middle = ROUNDS // 2  # three readings at each end, as what is open differs between them
    growth = sum(memory[-3:]) / sum(memory[middle - 2 : middle + 1]) - 1
    print(f"Memory grew by {growth:.1%} in the second half.")
    assert growth < MAX_GROWTH
    assert threading.active_count() == 1


if __name__ == "__main__":
    main()
