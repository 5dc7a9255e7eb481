"""A case's loop-free network, handed to toulbar2 and to pyAgrum. Only their solving is timed."""

import itertools
import math
from time import perf_counter

import numpy as np

from hfp.engine.estimates import factors
from hfp.engine.weights import chances

TOP = 10**5


def tables(net):
    """For each node: its sources, and its chance or its factor under each of their settings."""
    for node in range(len(net.nodes)):
        links = net.links[net.inward[net.in_start[node] : net.in_start[node + 1]]]
        sources = sorted(set(links["source"].tolist()))
        settings = np.zeros((2 ** len(sources), net.states), np.bool_)
        settings[:, sources] = list(itertools.product([False, True], repeat=len(sources)))
        if node < net.states:
            yield node, sources, chances(net, settings, np.array([node]))[:, 0]
        else:
            yield node, sources, factors(net, settings, np.array([node]))


def toulbar2(net, patience):
    """The best set of true states, proven unless patience ran out, and the seconds taken."""
    import pytoulbar2

    problem = pytoulbar2.CFN(TOP, resolution=7)
    for state in range(net.states):
        problem.AddVariable(f"s{state}", ["f", "t"])
    for node, scope, values in tables(net):
        if node < net.states:
            evidence = net.nodes[node]
            pairs = [(1 - values) * evidence["if_false"], values * evidence["if_true"]]
            scope, values = [*scope, node], np.stack(pairs, axis=1).ravel()
        if scope:
            problem.AddFunction(scope, [-math.log(x) if x > 1e-99 else TOP for x in values])
    start = perf_counter()
    solution = problem.Solve(timeLimit=patience)[0]
    return np.array(solution, np.bool_), perf_counter() - start


def loopy_belief_propagation(net):
    """Each state's estimated posterior, and the seconds that inference took."""
    import pyagrum

    network, evidence = pyagrum.BayesNet(), {}
    for node, sources, values in tables(net):
        name = f"n{node}"
        network.add(pyagrum.LabelizedVariable(name, "", 2))
        for source in reversed(sources):
            network.addArc(f"n{source}", name)
        network.cpt(name).fillWith(np.stack([1 - values, values], axis=1).ravel().tolist())
        worth = [float(net.nodes[node][field]) for field in ("if_false", "if_true")]
        if node >= net.states or worth[0] != worth[1]:
            evidence[name] = 1 if node >= net.states else worth
    start = perf_counter()
    engine = pyagrum.LoopyBeliefPropagation(network)
    engine.setEvidence(evidence)
    engine.makeInference()
    posteriors = [engine.posterior(f"n{state}")[1] for state in range(net.states)]
    return np.array(posteriors), perf_counter() - start
