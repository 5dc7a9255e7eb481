from tests.window.monkey import Monkey


def test_random_use_gives_no_error_and_no_stale_answer(user, answers, tmp_path):
    answers += ["discard"] * 100
    Monkey(user, seed=1, folder=tmp_path).act(200)
