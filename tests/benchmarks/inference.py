"""Search and posteriors, side by side with toulbar2 and pyAgrum.

python -m tests.benchmarks.inference search|posterior|peer-posterior|scale [--cases N] [--seed N]
"""

import argparse
import resource
from functools import partial
from time import perf_counter

import numpy as np

from hfp.diagnosis.diagnose import diagnose, warm_up
from hfp.diagnosis.inference import FULL, infer
from hfp.diagnosis.model import model_of
from hfp.engine.posterior import Effort
from hfp.knowledge.load import load_knowledge
from tests.benchmarks import networks, peers


def timed(function, *arguments):
    start = perf_counter()
    return function(*arguments), 1000 * (perf_counter() - start)


def spread(values, digits=1):
    return "median {:.{d}f}, 95th percentile {:.{d}f}, worst {:.{d}f}".format(
        *np.percentile(values, [50, 95, 100]), d=digits
    )


def search(knowledge, count, seed, patience):
    plain = networks.loop_free(knowledge)
    model_of(plain).prepare()
    model_of(knowledge).prepare()
    shares, ours, looped, theirs = [], [], [], []
    for case in networks.cases(plain, count, seed):
        diagnosis = diagnose(plain, case)
        explainer = diagnosis.inference.explainer
        ours.append(diagnosis.milliseconds["search"])
        looped.append(diagnose(knowledge, case).milliseconds["search"])
        optimum, seconds = peers.toulbar2(explainer.network, patience)
        theirs.append(1000 * seconds)
        shares.append(explainer.best.log_weight - explainer.weighed(optimum[None])[0].log_weight)
    matched, proven = np.array(shares) > -1e-5, np.array(theirs) < 990 * patience
    print(f"  proven optimum found in {matched[proven].sum()} of {proven.sum()}", end="; ")
    print(f"its best matched in {matched[~proven].sum()} of {(~proven).sum()} unproven", end="; ")
    print(f"least share of its weight {np.exp(min(shares)):.2f}")
    print(f"  ours, ms: {spread(ours)}; with loops: {spread(looped)}")
    print(f"  toulbar2, ms: {spread(theirs)}; {np.median(theirs) / np.median(ours):.1f} times ours")


def posterior(knowledge, count, seed, longer):
    """Against a run of other random numbers that is many times as long."""
    errors, times = [], []
    for case in networks.cases(knowledge, count, seed):
        diagnosis = diagnose(knowledge, case)
        rounds = longer * diagnosis.inference.posterior.rounds
        reference = infer(knowledge, case, Effort(tolerance=0, most_rounds=rounds, seed=1))
        gaps = [abs(one.probability - reference.probability(one.id)) for one in diagnosis.diseases]
        errors.append(max(gaps))
        times.append(sum(diagnosis.milliseconds.values()))
    print(f"  worst error of a case: {spread(errors, 3)}", end="; ")
    print(f"{np.mean(np.array(errors) <= 0.02):.1%} within 0.02\n  ms: {spread(times)}")


def peer_posterior(knowledge, count, seed):
    plain = networks.loop_free(knowledge)
    diagnostic = model_of(plain).diagnostic
    ours, looped, theirs, errors = [], [], [], []
    for case in networks.cases(plain, count, seed):
        inference, milliseconds = timed(infer, plain, case, FULL)
        ours.append(milliseconds)
        looped.append(timed(infer, knowledge, case, FULL)[1])
        estimates, seconds = peers.loopy_belief_propagation(inference.network)
        theirs.append(1000 * seconds)
        errors.append(np.abs(estimates - inference.posterior.probabilities)[diagnostic].max())
    print(f"  ours, ms: {spread(ours)}; with loops: {spread(looped)}")
    print(f"  pyAgrum, ms: {spread(theirs)}; {np.median(theirs) / np.median(ours):.1f} times ours")
    print(f"  pyAgrum's worst gap from us in a case: {spread(errors, 2)}")


def scale(count, seed):
    usual = None
    for label, options in (("usual", {}), ("10 times", {"scale": 10}), ("dense", {"density": 3})):
        knowledge = networks.generated(seed, **options)
        building = timed(lambda one: model_of(one).prepare(), knowledge)[1]
        times = [
            timed(diagnose, knowledge, one)[1] for one in networks.cases(knowledge, count, seed)
        ]
        usual = usual or np.median(times)
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{label}: model in {building:.0f} ms; diagnosis, ms: {spread(times)}", end="; ")
        print(f"{np.median(times) / usual:.1f} times the usual; peak so far {megabytes:.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["search", "posterior", "peer-posterior", "scale"])
    parser.add_argument("--cases", type=int, default=200, help="on each kind of network")
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--only", choices=["shipped", "generated"])
    parser.add_argument("--longer", type=int, default=100, help="the reference, against our run")
    parser.add_argument("--patience", type=int, default=20, help="toulbar2's seconds on a case")
    options = parser.parse_args()
    parts = {
        "search": partial(search, patience=options.patience),
        "posterior": partial(posterior, longer=options.longer),
        "peer-posterior": peer_posterior,
    }
    warm_up()
    if options.part == "scale":
        return scale(options.cases, options.seed)
    if options.only != "generated":
        print("shipped cardiology")
        parts[options.part](load_knowledge(), options.cases, options.seed)
    for seed in (options.seed, options.seed + 1) if options.only != "shipped" else ():
        print(f"generated network {seed}")
        parts[options.part](networks.generated(seed), options.cases // 2, seed)
    return None


if __name__ == "__main__":
    main()
