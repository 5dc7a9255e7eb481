"""Changing YAML text at the parser's marks, so that all else stays exactly as it was written."""

from typing import Any

from hfp.knowledge.nodes import Node, compose
from hfp.knowledge.shapes import same
from hfp.knowledge.spelling import block_item, inline

Steps = tuple[Any, ...]


class _UnreachableError(Exception):
    """The value is not spelled out where it stands, as happens behind an alias or a merge."""


def patch(text: str, old: dict[str, Any], new: dict[str, Any]) -> str:
    """The text that holds `old`, changed as little as possible so that it holds `new`."""
    if compose(text) is None:
        lines = [block_item(key, value, 0) for key, value in new.items()]
        return "\n".join([*text.splitlines(), *lines, ""])
    return _patch_mapping(text, (), old, new)


def _patch(text: str, place: Steps, old: Any, new: Any) -> str:
    if same(old, new):
        return text
    try:
        if isinstance(old, dict) and isinstance(new, dict) and old and new:
            return _patch_mapping(text, place, old, new)
        if isinstance(old, list) and isinstance(new, list) and old and new:
            return _patch_list(text, place, old, new)
    except _UnreachableError:
        pass
    return _set(text, place, new)


def _patch_mapping(text: str, place: Steps, old: dict[Any, Any], new: dict[Any, Any]) -> str:
    """Each step reads the text afresh, so that no two splices can overlap."""
    renamed = {
        was: now for was, now in zip(old, new, strict=False) if was not in new and now not in old
    }
    for was, now in renamed.items():
        key = _child(text, place, was).key
        assert key is not None
        text = text[: key.start] + inline(now) + text[key.end :]
    old = {renamed.get(key, key): value for key, value in old.items()}
    keys, order = list(new), [key for key in old if key in new]
    for index, key in enumerate(key for key in keys if key in old):
        if order[index] != key:
            text = _swap(text, place, order[index], key)
            order[order.index(key)], order[index] = order[index], key
    for index, key in enumerate(keys):
        if key in old:
            text = _patch(text, (*place, key), old[key], new[key])
        else:
            text = _set(text, (*place, key), new[key], after=keys[:index])
    for key in old.keys() - new.keys():
        text = _remove(text, place, key)
    return text


def _patch_list(text: str, place: Steps, old: list[Any], new: list[Any]) -> str:
    shorter = min(len(old), len(new))
    tail = next((n for n in range(shorter) if not same(old[-1 - n], new[-1 - n])), shorter)
    paired = shorter - tail
    for index in range(paired):
        text = _patch(text, (*place, index), old[index], new[index])
    for index in range(paired, len(new) - tail):
        parent = _find(text, place)
        text = _insert(
            text, parent, parent.children[index - 1] if index else None, None, new[index]
        )
    for _ in range(len(old) - len(new)):
        text = _remove(text, place, paired)
    return text


def _find(text: str, place: Steps) -> Node:
    """The mapping or list at a place."""
    node = compose(text)
    for step in place:
        node = node and node.child(step)
    if node is None or not (node.is_mapping or node.is_list):
        raise _UnreachableError
    return node


def _child(text: str, place: Steps, step: Any) -> Node:
    parent = _find(text, place)
    child = parent.child(step)
    if child is None or (parent.is_mapping and parent.child("<<")):
        raise _UnreachableError
    return child


def _start(text: str, parent: Node, child: Node) -> int:
    """Where a pair or item begins, its key or dash included."""
    if child.key:
        return child.key.start
    return text.rfind("-", 0, child.start) if parent.is_block else child.start


def _line_start(text: str, index: int) -> int:
    return text.rfind("\n", 0, index) + 1


def _line_end(text: str, index: int) -> int:
    end = text.find("\n", index)
    return len(text) if end < 0 else end


def _set(text: str, place: Steps, data: Any, after: list[Any] | None = None) -> str:
    """Replaces a value. A new key follows the last of the keys `after` that the text has."""
    parent = _find(text, place[:-1])
    node = parent.child(place[-1])
    if node is None:
        earlier = parent.children[-1:] if after is None else map(parent.child, reversed(after))
        return _insert(text, parent, next(filter(None, earlier), None), place[-1], data)
    if node.start < node.end and not node.is_block:
        return text[: node.start] + inline(data) + text[node.end :]
    start = _start(text, parent, node)
    item = _item(text, parent, place[-1] if node.key else None, data)
    return text[:start] + item + text[node.end :]


def _item(text: str, parent: Node, key: Any, data: Any) -> str:
    if parent.is_block:
        return block_item(key, data, _indent(text, parent))
    return inline(data) if key is None else f"{inline(key)}: {inline(data)}"


def _indent(text: str, parent: Node) -> int:
    start = _start(text, parent, parent.children[0])
    return start - _line_start(text, start)


def _insert(text: str, parent: Node, previous: Node | None, key: Any, data: Any) -> str:
    item = _item(text, parent, key, data)
    gap = "\n" + " " * _indent(text, parent) if parent.is_block else ", "
    if previous:
        at, item = _line_end(text, previous.end) if parent.is_block else previous.end, gap + item
    elif parent.children:
        at, item = _start(text, parent, parent.children[0]), item + gap
    else:
        at = parent.end - 1
    return text[:at] + item + text[at:]


def _remove(text: str, place: Steps, step: Any) -> str:
    parent, node = _find(text, place), _child(text, place, step)
    index = [child.start for child in parent.children].index(node.start)
    start, end = _start(text, parent, node), node.end
    later = parent.children[index + 1 :]
    margin = _line_start(text, start)
    rest = text[end : _line_end(text, end)].partition("#")[0]
    if not text[margin:start].strip() and not rest.strip(", "):  # it has its lines to itself
        start, end = margin, _line_end(text, end) + 1
    elif later and (parent.is_block or rest.strip(", ")):
        end = _start(text, parent, later[0])
    elif index and "#" not in text[parent.children[index - 1].end : start]:
        start = parent.children[index - 1].end
    elif rest.lstrip().startswith(","):
        end = text.index(",", end) + 1
    return text[:start] + text[end:]


def _swap(text: str, place: Steps, one: Any, other: Any) -> str:
    parent = _find(text, place)
    (a, b), (c, d) = sorted(
        (_start(text, parent, node), _line_end(text, node.end) if parent.is_block else node.end)
        for node in (_child(text, place, one), _child(text, place, other))
    )
    return text[:a] + text[c:d] + text[b:c] + text[a:b] + text[d:]
