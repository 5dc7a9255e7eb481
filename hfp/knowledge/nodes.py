"""A YAML text as a tree in which each value knows where it stands."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import yaml

from hfp.knowledge.spelling import inline
from hfp.yamltext import numeral


@dataclass
class Node:
    """A value, and the part of the text that holds it."""

    event: Any
    start: int
    end: int
    key: "Node | None" = None
    children: list["Node"] = field(default_factory=list)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.event, yaml.MappingStartEvent)

    @property
    def is_list(self) -> bool:
        return isinstance(self.event, yaml.SequenceStartEvent)

    @property
    def is_alias(self) -> bool:
        return isinstance(self.event, yaml.AliasEvent)

    @property
    def is_block(self) -> bool:
        return (self.is_mapping or self.is_list) and not self.event.flow_style

    @property
    def name(self) -> str:
        return self.key.event.value if self.key else ""

    def child(self, step: Any) -> "Node | None":
        if self.is_list:
            return self.children[int(step)]
        found = [one for one in self.children if _is_key(one, step)]
        return min(found, key=lambda one: one.name != step, default=None)

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


@lru_cache(maxsize=2)
def compose(text: str) -> Node | None:
    events = iter(yaml.parse(text, yaml.CSafeLoader))
    first = next((one for one in events if isinstance(one, yaml.NodeEvent)), None)
    return _node(first, events, text) if first else None


def _node(event: Any, events: Iterator[Any], text: str) -> Node:
    node = Node(event, event.start_mark.index, event.end_mark.index)
    if not (node.is_mapping or node.is_list):
        node.end = node.start + len(text[node.start : node.end].rstrip())
        return node
    while not isinstance(inner := next(events), yaml.CollectionEndEvent):
        key = _node(inner, events, text) if node.is_mapping else None
        node.children.append(_node(next(events) if key else inner, events, text))
        node.children[-1].key = key
    closing: Any = inner
    node.end = node.children[-1].end if node.is_block else closing.end_mark.index
    return node


def _is_key(node: Node, key: Any) -> bool:
    """As the loader reads keys: a number in any spelling, a field in any letter case."""
    if isinstance(key, float):
        return float(numeral(node.name)) == key if node.name != "<<" else False
    return key in (node.name, node.name.lower())


def spelled_out(text: str, place: Iterable[str]) -> str:
    """The same data, written so that a change under a place cannot reach anything else.

    Aliases of its anchors become copies. Its blocks of text, which would swallow a comment that
    came to follow them, are quoted.
    """
    root = node = compose(text)
    for step in place:
        node = node and node.child(step)
    if not root or not node:
        return text
    anchors: dict[str, Node] = {}
    anchored: dict[int, Node] = {}
    for one in root.walk():
        if one.is_alias:
            anchored[one.start] = anchors[one.event.anchor]
        elif one.event.anchor:
            anchors[one.event.anchor] = one
    for one in reversed(list(root.walk())):
        origin = anchored[one.start] if one.is_alias else one
        is_block_text = getattr(one.event, "style", "") in ("|", ">")
        if node.start <= origin.start < node.end and (one.is_alias or is_block_text):
            text = text[: one.start] + inline(_data(one, anchored)) + text[one.end :]
    return text


def _data(node: Node, anchored: dict[int, Node]) -> Any:
    if node.is_alias:
        return _data(anchored[node.start], anchored)
    if node.is_mapping:
        return {one.name: _data(one, anchored) for one in node.children}
    return [_data(one, anchored) for one in node.children] if node.is_list else node.event.value
