import codecs
import random
import subprocess
import sys
from pathlib import Path

import pytest

from hfp.errors import FileError
from hfp.knowledge.load import load_knowledge, parse_knowledge

SMALL = Path(__file__).parents[1] / "data" / "small.yaml"
FILE = Path("k.yaml")
HEAD = "states:\n  infarct: {prior: 0.1}\n"
MEASURE = "findings:\n  m:\n    measure:\n      plausible: [0, 9]\n      normal_range: [1, 2]\n"


def knowledge_of(text):
    return parse_knowledge(FILE, {FILE: text})


@pytest.mark.parametrize(
    ("rest", "line", "cause"),
    [
        ("  b:\n    prior: 1.5", 4, "1.5 is out of range: a probability lies between 0 and 1"),
        ("  b:\n    causes:\n      infarct: -0.1", 5, "-0.1 is out of range"),
        ("  b:\n    causes:\n      infract: 1", 5, "no state 'infract'; did you mean 'infarct'?"),
        ("  b:\n    causes: {f: 1}\nfindings: {f: {}}", 4, "'f' is not a state"),
        ("  b:\n    prior: 0.1\n    casues: {}", 5, "unknown field; did you mean 'causes'?"),
        ("finding:\n  f: {}", 3, "unknown field; did you mean 'findings'?"),
        ("  infarct: {}", 3, "duplicate key 'infarct'"),
        ("  b:\n    prior: 0.1\n    prior: 0.2", 5, "duplicate key 'prior'"),
        ("  b:\n    prior: 0.1\n    Prior: 0.2", 4, "given twice"),
        ("  b: {prior: {p: 0, by: age, at: {40: 0.1, 40.0: 0.2}}}", 3, "duplicate key '40.0'"),
        ("  b: {prior: {p: 0, by: age, at: {old: 0.1}}}", 3, "each key should be a number"),
        ("  b: {prior: {p: 0, by: age, at: {nan: 0.1}}}", 3, "must be numbers"),
        ("  b: {prior: {p: 0, by: weight, at: {1: 0.1}}}", 3, "no age or measurement 'weight'"),
        ("  b: {prior: {p: 0, by: age}}", 3, "'by' and 'at' go together"),
        ("  b: {prior: {source: x}}", 3, "missing the field 'p'"),
        ("  b: {prior: {p: 0.1, scaled: {smokes: 2}}}", 3, "a condition names 'smokes'"),
        ("  b: {prior: {p: 0.1, scaled: {male: 0}}}", 3, "0 is out of range: it must be > 0"),
        ("findings:\n  infarct: {}", 4, "the id 'infarct' is already used in k.yaml"),
        ("  b:\n    prior:", 4, "a value is missing"),
        ("  b:\n    prior: 30%", 4, "'30%' should be a number, such as 0.25"),
        ("  b:\n    prior: 1:30", 4, "'1:30' should be a number"),
        ("  b:\n    prior: .nan", 4, "should be a number"),
        ("  b:\n    prior: nan", 4, "out of range"),
        ("  b: {prior: 0,5}", 3, "write decimals with a point"),
        ("  b: {name: Pain, severe}", 3, "quote text that holds a comma"),
        ("  b:\n    diagnostic: maybe", 4, "'maybe' should be true or false"),
        ("  b:\n    kind: drug", 4, "'drug' should be one of risk, therapy"),
        ("  b:\n    tempo: {day: 1}", 4, "each key should be one of days, hours"),
        ("  b:\n    tempo: {days: 0.5}", 4, "the shares sum to 0.5, not 1"),
        ("  b:\n    synonyms: MI", 4, "'MI' should be a list"),
        ("  b:\n    develops_over: soon", 4, "'soon' is not a span of time"),
        ("groups:\n  g: {any_of: []}", 4, "needs at least 1 item"),
        (MEASURE + "      bands: [1, 2]\n      normal: [0.5, 0.5]", 9, "has 2 shares, and needs 3"),
        (MEASURE + "      bands: [1]\n      normal: [0.5, 0.6]", 9, "sum to 1.1, not 1"),
        (MEASURE + "      bands:\n      - 1,234", 9, "'1,234' should be a number"),
        ("\tb: {}", 3, "indent with spaces, not tabs"),
        ("  b: {prior: 0.1\n  c: {}", 4, "not valid YAML"),
        ("  b:\n    prior:\xa00.1\n    name: B", 5, "no-break spaces"),
        ("```", 3, "remove the lines of ```"),
        ("  b: &x {}\n  c: &x {prior: 2}", 4, "out of range"),
        ("  b: *nowhere", 3, "refers to nothing above"),
        ("---\nstates: {}", 3, "only one YAML document"),
        ("Format: 2\nnovelty: 1", 3, "has format 2, and this version of hfp reads format 1"),
    ],
)
def test_a_bad_file_gives_its_name_line_and_cause(rest, line, cause):
    with pytest.raises(FileError) as caught:
        knowledge_of(HEAD + rest)
    assert str(caught.value).startswith(f"k.yaml, line {line}: ")
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "holds no YAML file"),
        ({"a.yaml": b""}, "it has no states"),
        ({"a.yaml": b"just words"}, "not a knowledge file"),
        ({"a.yaml": "states: {é: {}}".encode("cp1252")}, "save it again as UTF-8"),
        ({"a.yaml": b"states: {a: {}}\0"}, "control character"),
        ({"a.yaml": b"states: {a: {}}", "b.YML": b"states: {a: {}}"}, "already used in a.yaml"),
        ({"a.yaml": b"about: {name: A}", "b.yaml": b"about: {name: B}"}, "given in another file"),
    ],
)
def test_a_bad_folder_says_why(tmp_path, files, cause):
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    with pytest.raises(FileError, match=cause):
        load_knowledge(tmp_path)


def test_a_mistyped_name_lists_the_shipped_ones():
    with pytest.raises(FileError, match=r"the shipped names are .*nasal"):
        load_knowledge("nasel")


def test_yamls_guesses_change_nothing():
    states = knowledge_of("""
states:
  no: {prior: 1e-3, name: on, synonyms: [010, +1, 1:30, 1.50, "null", 2027-01-02]}
  on: {prior: "0.25", causes: {no: .5}, diagnostic: yes}
  010: {prior: {p: 0, by: age, at: {010: 1.E-2}}, causes: {on: 1}, diagnostic: OFF}
""").states
    assert list(states) == ["no", "on", "010"]
    assert (states["no"].prior, states["no"].name) == (0.001, "on")
    assert states["no"].synonyms == ["010", "+1", "1:30", "1.50", "null", "2027-01-02"]
    assert (states["on"].prior, states["on"].causes) == (0.25, {"no": 0.5})
    assert (states["on"].diagnostic, states["010"].diagnostic) == (True, False)
    assert states["010"].prior.at == {10: 0.01}


@pytest.mark.parametrize(
    "retyped",
    [
        lambda text: codecs.BOM_UTF8.decode() + text.replace("\n", "\r\n"),
        lambda text: text.replace("prior", "Prior").replace("states:", "STATES:"),
        lambda text: text.replace("true", "Yes").replace("kind: therapy", "kind: Therapy"),
        lambda text: text.replace("    prior: 0.", "    prior: 0,"),
        lambda text: text.replace("    prior: ", "    prior:\t").replace("\n", "  \n"),
    ],
)
def test_a_file_as_people_save_it_means_the_same(tmp_path, retyped):
    text = SMALL.read_text(encoding="utf-8")
    assert retyped(text) != text
    (tmp_path / "k.yaml").write_bytes(retyped(text).encode())
    assert load_knowledge(tmp_path).document == load_knowledge(SMALL).document


def aliases():
    levels = [f"  l{n + 1}: &l{n + 1} [{', '.join([f'*l{n}'] * 9)}]" for n in range(20)]
    return "\n".join(["states:", "  l0: &l0 [x]", *levels])


def links():
    every = ", ".join(f"s{n}: 0.1" for n in range(460))
    states = [f"  s{n}: {{causes: *all}}" for n in range(1, 460)]
    return "\n".join(["states:", f"  s0: {{causes: &all {{{every}}}}}", *states])


OVERSIZED = {
    "8,000,000 characters": lambda: HEAD + "#" * 8_000_000,
    "30 levels": lambda: "states: " + "[" * 1_000_000,
    "2,000,000 values": aliases,
    "10,000 states": lambda: "states:\n" + "".join(f"  s{n}: {{}}\n" for n in range(10_001)),
    "200,000 links": links,
}
CAPPED = """
import resource, sys
from hfp.errors import FileError
from hfp.knowledge.load import load_knowledge
resource.setrlimit(resource.RLIMIT_AS, (400_000_000, 400_000_000))
resource.setrlimit(resource.RLIMIT_CPU, (5, 5))
try:
    load_knowledge(sys.argv[1])
except FileError as error:
    print(error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
@pytest.mark.parametrize("limit", OVERSIZED)
def test_past_a_limit_comes_a_refusal_within_caps_on_memory_and_time(tmp_path, limit):
    (tmp_path / "k.yaml").write_text(OVERSIZED[limit]())
    command = [sys.executable, "-c", CAPPED, str(tmp_path / "k.yaml")]
    assert f"limit of {limit}" in subprocess.check_output(command, text=True)


PIECES = [*":-[]{},&*#|>!?\"'\t\n ", "null", "<<: ", "1e999", "-1", "nan", "a or", "9" * 400, "é"]


def mangled(text, generator):
    lines = text.split("\n")
    for _ in range(generator.randint(1, 3)):
        at, other = generator.randrange(len(lines)), generator.choice(lines)
        words = lines[at].split(" ")
        word = generator.randrange(len(words))
        match generator.randrange(5):
            case 0:
                words = []
            case 1:
                words = [other]
            case 2:
                words[word] = generator.choice(other.split(" "))
            case 3:
                words[word] = generator.choice(PIECES) + ("," if words[word][-1:] == "," else "")
            case 4:
                words[word] += generator.choice(PIECES)
        lines[at] = " ".join(words)
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(4))
def test_a_mangled_file_loads_or_gives_a_short_message_with_a_line(seed):
    text, generator, refused = SMALL.read_text(encoding="utf-8"), random.Random(seed), 0
    for _ in range(150):
        try:
            knowledge_of(mangled(text, generator))
        except FileError as error:
            refused += 1
            assert error.line or "no states" in error.cause
            assert "$." not in error.cause
            assert "Expected" not in error.cause
    assert 50 < refused < 150
