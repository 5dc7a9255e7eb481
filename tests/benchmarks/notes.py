"""How much of some notes is read, and how fast.

    python tests/benchmarks/notes.py [--unread] [FILE...]

A FILE is a JSON Lines file whose records list `findings`, or a YAML case with a `note`. The default
is every shipped cardiology case that has a note.
"""

import json
import statistics
import time
from pathlib import Path

import click

from hfp import yamltext
from hfp.case.notes import read_note
from hfp.files import read_text, shipped
from hfp.knowledge.load import load_knowledge

NOTE_LENGTH = 60


def notes_in(path):
    text = read_text(path)
    if path.suffix == ".jsonl":
        return [json.loads(line)["findings"] for line in text.splitlines()]
    lines = yamltext.parse(text, path).get("note", "").replace(";", "\n").splitlines()
    return [[line for line in lines if line.strip()]]


def milliseconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--unread", is_flag=True, help="List the phrases that were not read.")
def main(paths, unread):
    paths = paths or sorted((shipped("cases") / "cardiology").rglob("*.yaml"))
    notes = [note for path in paths for note in notes_in(path)]
    phrases = [phrase for note in notes for phrase in note]
    knowledge = load_knowledge("cardiology")
    print(f"index and first phrase: {milliseconds(read_note, 'fever', knowledge):.0f} ms")

    starts = range(0, max(len(phrases) - NOTE_LENGTH, 1), NOTE_LENGTH)
    texts = ["\n".join(phrases[start : start + NOTE_LENGTH]) for start in starts]
    times = [milliseconds(read_note, text, knowledge) for text in texts]
    print(f"{NOTE_LENGTH} phrases: median {statistics.median(times):.1f} ms, most {max(times):.1f}")

    questions = [one for note in notes for one in read_note("\n".join(note), knowledge).questions]
    print(f"read: {1 - len(questions) / len(phrases):.1%} of {len(phrases)} phrases")
    for question in questions if unread else ():
        print(f"  {question.phrase}  ({question.message})")


if __name__ == "__main__":
    main()
