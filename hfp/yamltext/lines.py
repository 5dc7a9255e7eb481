"""Finding the line of a value, for an error that is known only by its keys."""

from collections.abc import Iterator, Sequence
from typing import Any

import yaml

Place = Sequence[str | int]


def line_of(text: str, place: Place) -> int:
    """The line of a key or item, or of the nearest enclosing one that the text has."""
    events = iter(yaml.parse(text, yaml.CSafeLoader))
    node = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
    line = 0
    for step in place:
        found = _child(events, node, str(step).lower())
        if found is None:
            break
        line, node = found
    return line + 1


def _child(events: Iterator[Any], parent: Any, name: str) -> tuple[int, Any] | None:
    """Reads on to the key or index of that name, and gives its line and its value's first event."""
    if not isinstance(parent, yaml.CollectionStartEvent):
        return None
    is_mapping = isinstance(parent, yaml.MappingStartEvent)
    for index, first in enumerate(events):
        if isinstance(first, yaml.CollectionEndEvent):
            break
        value = next(events) if is_mapping else first
        if (first.value.lower() if is_mapping else str(index)) == name:
            return first.start_mark.line, value
        depth = int(isinstance(value, yaml.CollectionStartEvent))
        while depth:
            event = next(events)
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
    return None
