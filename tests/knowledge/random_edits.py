"""Edits of every kind, drawn from a seeded generator."""

from hfp.knowledge.base import LINK_KINDS
from hfp.knowledge.editing import add, entry_at, fresh_id, put, set_value
from hfp.knowledge.shapes import plain
from hfp.knowledge.uses import delete, rename

WORDS = ["Plain", "a, b", "é: #", "no", "1,5", "long " * 30, "two\nlines"]


def random_edit(knowledge, generator):
    table = generator.choice(["states", "findings"] if knowledge.findings else ["states"])
    key = (table, generator.choice(list(getattr(knowledge, table))))
    data = plain(entry_at(knowledge, key))
    source, word = generator.choice(list(knowledge.states)), generator.choice(WORDS)
    number = round(generator.random(), 3) * generator.choice([1, 1e-6])
    rich = {"p": number, "by": "age", "at": {40.0: 0.1, 80.5: number}, "note": word}
    match generator.randrange(10):
        case 0:
            return add(knowledge, (table, fresh_id(knowledge, table, word)), {"prior": rich})
        case 1:
            return rename(knowledge, key, fresh_id(knowledge, table, word))
        case 2:
            return delete(knowledge, key)
        case 3:
            synonyms = [*data.get("synonyms", []), word]
            kept = generator.sample(synonyms, generator.randint(0, len(synonyms)))
            return set_value(knowledge, key, ("synonyms",), kept)
        case 4:
            links = list(data.get("causes", {}).items())
            kept = generator.sample(links, generator.randint(0, len(links)))
            return set_value(knowledge, key, ("causes",), dict(kept))
        case 5:
            return put(knowledge, key, {name: data[name] for name in list(data)[1:]})
        case 6:
            return set_value(knowledge, key, (generator.choice(["name", "note"]),), word)
        case 7:
            return set_value(knowledge, key, ("prior",), generator.choice([number, rich]))
    place = (generator.choice(LINK_KINDS), source)
    return set_value(knowledge, key, place, generator.choice([number, rich, None]))
