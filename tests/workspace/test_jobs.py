import queue
import threading

from hfp.workspace.history import History
from hfp.workspace.jobs import Jobs


def drain(jobs, posted):
    while jobs.busy:
        posted.get(timeout=30)()
    jobs.close()


def test_the_latest_request_wins_and_the_running_one_is_told():
    posted, results, started = queue.Queue(), [], threading.Event()
    jobs = Jobs(posted.put)

    def endless(cancelled):
        started.set()
        while not cancelled():
            yield "stale"

    jobs.submit("key", endless, results.append, results.append)
    started.wait()
    for number in range(20):
        jobs.submit("key", lambda _, n=number: [n, -n], results.append, results.append)
    drain(jobs, posted)
    assert results == [19, -19]


def test_only_lasting_jobs_outlive_an_edit_and_errors_are_delivered():
    posted, results, errors = queue.Queue(), [], []
    jobs = Jobs(posted.put)
    jobs.submit("passing", lambda _: ["passing"], results.append, errors.append)
    jobs.submit("lasting", lambda _: ["lasting"], results.append, errors.append, lasting=True)
    jobs.cancel_passing()
    jobs.submit("broken", lambda _: [1 / 0], results.append, errors.append)
    drain(jobs, posted)
    assert results == ["lasting"]
    assert [type(error) for error in errors] == [ZeroDivisionError]


def test_merged_steps_undo_as_one():
    history = History(0)
    for value, merge in ((1, ""), (2, "digits"), (3, "digits")):
        history.push(value, f"to {value}", merge)
    history.undo()
    assert (history.now, history.undo_label, history.redo_label) == (1, "to 1", "to 2")
    history.redo()
    assert history.now == 3
