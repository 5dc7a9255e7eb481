from dataclasses import replace

import numpy as np
import pyagrum as gum
import pytest

from hfp.cohort.formats import load_network, save_network
from hfp.cohort.inference import posteriors
from hfp.cohort.variables import Variable
from hfp.errors import FileError
from tests.cohort.simulated import peer_posterior, random_network

SUFFIXES = [".bif", ".xdsl", ".net"]
BIF = """network n {} // a comment
variable a { type discrete [ 3 ] { <5, 5-12, Asy/Patch }; property x = (1, 2); }
variable b { type discrete[2] { "very high", 12+ }; }
probability ( a ) { table 0.2, 0.3, 0.5; }
probability ( b | a ) { (5-12) 0.9, 0.1; default 0.4, 0.6; }
"""
NET = """net { label = "50% of {it};"; }
node a { label = "Level?"; states = ("very high" "low"); position = (1 2); }
potential (a) { data = (0.25 0.75); % a comment
}
"""
XDSL = """<?xml version="1.0" encoding="ISO-8859-1"?><smile><nodes>
<cpt id="a"><state id="né"/><state id="y"/><probabilities>0.5 0.5</probabilities></cpt>
<cpt id="b"><state id="y"/><state id="n"/><probabilities>0.5 0.5</probabilities></cpt>
<noisymax id="c"><state id="y"/><state id="n"/><parents>a b</parents>
<strengths>1 0 0 1</strengths><parameters>0.8 0.2 0 1 0.5 0.5 0 1 0.1 0.9</parameters></noisymax>
<deterministic id="d"><state id="y"/><state id="n"/><parents>c</parents>
<resultingstates>n y</resultingstates></deterministic></nodes></smile>"""


def load(tmp_path, text):
    (tmp_path / "network").write_text(text, encoding="latin-1")
    return load_network(tmp_path / "network")


@pytest.mark.parametrize("suffix", [*SUFFIXES, ""])
def test_a_network_returns_as_it_was_saved_whatever_its_names(tmp_path, suffix):
    network = random_network(1)
    names = ['d.mort "x"', "d_mort x", "年齢", "table", "<b>&;", "1", "a\\"]
    variables = tuple(
        Variable(name, ("< 5", "> 5", "5%;")[: len(old)], True, (5.0, 7.5)[: len(old) - 1], (1, 9))
        for name, old in zip(names, network.variables, strict=True)
    )
    network = replace(network, variables=variables, outcomes=(2, 0))
    save_network(network, tmp_path / f"model{suffix}")
    loaded = load_network(tmp_path / f"model{suffix}")
    assert (loaded.variables, loaded.parents, loaded.outcomes) == (
        variables,
        network.parents,
        (2, 0),
    )
    for before, after in zip(network.tables, loaded.tables, strict=True):
        assert np.allclose(before, after, atol=1e-15, rtol=0)


@pytest.mark.parametrize("suffix", [".bif", ".net"])  # it misreads the tables of XDSL
@pytest.mark.parametrize("seed", range(3))
def test_pyagrum_reads_our_files_and_we_read_its(tmp_path, suffix, seed):
    ours, theirs = tmp_path / f"ours{suffix}", tmp_path / f"theirs{suffix}"
    save_network(network := random_network(seed), ours)
    peer = gum.loadBN(str(ours))
    gum.saveBN(peer, str(theirs))
    for each in (network, load_network(theirs)):
        codes = np.array([[1 if name in ("v5", "v6") else -1 for name in each.names]])
        for name, found in zip(each.names, posteriors(each, codes, range(7)), strict=True):
            expected = peer_posterior(peer, {"v5": 1, "v6": 1}, name)
            assert found[0] == pytest.approx(expected, abs=1e-5)


def test_other_programs_ways_of_writing_are_read(tmp_path):
    network = load(tmp_path, BIF)
    assert [v.states for v in network.variables] == [
        ("<5", "5-12", "Asy/Patch"),
        ("very high", "12+"),
    ]
    assert network.tables[1][:, 0] == pytest.approx([0.4, 0.9, 0.4])
    whole = BIF.replace("(5-12) 0.9, 0.1; default 0.4, 0.6;", "table .4 .9 .4 .6 .1 .6;")
    assert np.allclose(load(tmp_path, whole).tables[1], network.tables[1])
    hugin = load(tmp_path, NET)
    assert hugin.variables[0].states == ("very high", "low")
    assert hugin.names == ["Level?"] and hugin.node("a") == 0


def test_in_an_xdsl_table_the_last_parent_changes_fastest(tmp_path):
    start, end = XDSL.index("<strengths>"), XDSL.index("</noisymax>")
    listed = XDSL[:start] + "<probabilities>.1 .9 .2 .8 .3 .7 .4 .6</probabilities>" + XDSL[end:]
    table = load(tmp_path, listed.replace("noisymax", "cpt")).tables[2]
    assert np.allclose(table[..., 0], [[0.1, 0.2], [0.3, 0.4]])


def test_noisy_max_and_deterministic_nodes_become_tables(tmp_path):
    network = load(tmp_path, XDSL)
    assert network.variables[0].states == ("né", "y")
    absent = [[0.9 * 0.5, 0.9], [0.9 * 0.2 * 0.5, 0.9 * 0.2]]
    assert np.allclose(network.tables[2][..., 1], absent)
    assert network.tables[3].tolist() == [[0, 1], [1, 0]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("age,sex\n1,2\n", "not a network"),
        (BIF[:-12], "ends too soon"),
        (BIF.replace(" default 0.4, 0.6;", ""), "line 5: the table of 'b' lacks a row"),
        (BIF.replace("0.3, 0.5", "0.3, 0.9"), "sum to 1"),
        (BIF.replace("0.3, 0.5", "0.9, -0.1"), "sum to 1"),
        (BIF.replace("b | a", "b | z"), "'z' is used but is not declared"),
        (BIF.replace("( a ) { table", "( a | b ) { default"), "loop"),
        (BIF + "variable c { type discrete [1] { x }; }", "'c' has no probabilities"),
        (NET + "decision d { }", "influence diagram"),
        (NET + "continuous node d { }", "continuous"),
        (NET.replace("data =", "model_data ="), "expressions are not read"),
        (XDSL.replace("deterministic", "decision"), "influence diagram"),
        (XDSL.replace("noisymax", "noisyadder"), "'c' is a node of the kind 'noisyadder'"),
        (XDSL.replace("n y<", "n<"), "'d' has 2 probabilities, not 4"),
        (XDSL[:-5], "not well-formed"),
    ],
)
def test_a_file_that_cannot_be_read_in_full_is_refused_with_the_reason(tmp_path, text, cause):
    with pytest.raises(FileError, match=cause):
        load(tmp_path, text)


def test_an_xdsl_file_that_pyagrum_wrote_is_not_misread(tmp_path):
    gum.saveBN(gum.fastBN("a->c<-b[3]"), str(tmp_path / "theirs.xdsl"))
    with pytest.raises(FileError, match="save it from there as BIF"):
        load_network(tmp_path / "theirs.xdsl")
