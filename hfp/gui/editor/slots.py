"""How a control reads and writes one value of an entry, wherever that lies within it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from hfp.knowledge.editing import value_at, with_value
from hfp.knowledge.shapes import Shape
from hfp.knowledge.wording import field_label

if TYPE_CHECKING:
    from hfp.gui.editor.drafts import Drafts

BLANK = ""  # stands for what must be filled in before an edit can apply


@dataclass(frozen=True)
class Slot:
    """One value within an entry, which a control reads and writes. None is no value."""

    drafts: "Drafts"
    shape: Shape
    label: str
    get: Callable[[], Any]
    put: Callable[[Any], None]
    optional: bool = False
    name: str = ""  # of a record's field
    scale: "Slot | None" = None  # the measurement or choice that it lies in
    source: str = ""  # the one that holds where this value names none
    keys: Any = None  # nested mappings of the keys that may stand here, where they are known

    def inner(self, step: Any) -> "Slot":
        """A record's field, a mapping's value or a list's item."""
        outer = self.as_record()
        is_field = outer.shape.kind == "record"
        shape = outer.shape.at([step])

        def put(value: Any) -> None:
            outer.put(with_value(outer.get() or blank(outer.shape), (step,), value))

        return Slot(
            self.drafts,
            shape,
            field_label(step) if is_field else self.label,
            lambda: value_at(outer.get(), (step,)),
            put,
            optional=is_field and not shape.required,
            name=step if is_field else "",
            scale=outer if {"normal", "given"} <= outer.shape.fields.keys() else self.scale,
            source=self.source,
            keys=value_at(self.keys, (step,)),
        )

    def as_record(self) -> "Slot":
        """A value with a simple and a richer form, seen as the richer and kept as the simpler."""
        if self.shape.kind != "either":
            return self
        shape = self.shape.as_record
        first = next(iter(shape.fields))

        def get() -> Any:
            value = self.get()
            value = self.shape.default if value is None else value
            return value if isinstance(value, dict) else {first: BLANK if value is None else value}

        def put(data: Any) -> None:
            self.put(data[first] if list(data) == [first] else data)

        return replace(self, shape=shape, get=get, put=put)

    def pair(self, index: int) -> tuple["Slot", "Slot"]:
        """A mapping's key and value by position, which holds while the key is retyped."""

        def side(which: int) -> "Slot":
            def put(value: Any) -> None:
                pairs = [list(pair) for pair in self.get().items()]
                pairs[index][which] = value
                if len({key for key, _ in pairs}) < len(pairs):
                    raise ValueError("This is already in the list")
                self.put(dict(pairs))

            def get() -> Any:
                pairs = list((self.get() or {}).items())
                return pairs[index][which] if index < len(pairs) else None

            shape = self.shape.parts[which]
            keys = value_at(self.keys, (side(0).get(),)) if which else self.keys
            return Slot(self.drafts, shape, self.label, get, put, scale=self.scale, keys=keys)

        return side(0), side(1)

    def clear(self) -> None:
        self.put(None if self.optional else blank(self.shape))


def blank(shape: Shape) -> Any:
    """A new value, with BLANK wherever something must be filled in."""
    match shape.kind:
        case "record":
            return {name: blank(one) for name, one in shape.fields.items() if one.required}
        case "tuple":
            return [blank(part) for part in shape.parts]
        case "mapping":
            return {}
        case "list":
            return []
        case "flag":
            return False
    return BLANK
