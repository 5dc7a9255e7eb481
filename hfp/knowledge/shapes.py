"""The schema as plain descriptions, from which references are found and forms are built."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from math import inf
from typing import Any, Literal

import msgspec
from msgspec import inspect

from hfp.knowledge.document import Document
from hfp.knowledge.schema import Chance

Kind = Literal["text", "number", "flag", "choice", "record", "mapping", "list", "tuple", "either"]
MEASURED = "age or measurement"


@dataclass(frozen=True, eq=False)
class Shape:
    """What a value may be."""

    kind: Kind
    role: str = ""  # of a text: what it names, or `condition` or `duration`
    help: str = ""
    required: bool = False  # as a field of a record
    default: Any = None
    limits: tuple[float, float] = (-inf, inf)
    whole: bool = False
    options: tuple[str, ...] = ()
    record: Any = None  # the class of a record
    fields: dict[str, "Shape"] = field(default_factory=dict)
    # A list's item, a mapping's key and value, a tuple's items, or the forms of an `either`.
    parts: tuple["Shape", ...] = ()

    @cached_property
    def refers(self) -> bool:
        """Whether a text with a role can stand anywhere inside."""
        return bool(self.role) or any(part.refers for part in (*self.parts, *self.fields.values()))

    @cached_property
    def referring_fields(self) -> list[tuple[str, str, "Shape"]]:
        """The attribute, key and shape of each field that `refers`."""
        fields = [(name, key, self.fields[key]) for name, key, _ in _defaults(self.record)]
        return [one for one in fields if one[2].refers]

    @property
    def as_record(self) -> "Shape":
        """The richer form of an `either`, whose first field is its simple form."""
        return next((part for part in self.parts if self.kind == "either" and part.fields), self)

    def at(self, place: Iterable[Any]) -> "Shape":
        """The shape of what lies at a place within."""
        shape = self
        for step in place:
            shape = shape.as_record
            if shape.kind == "record":
                shape = shape.fields[step]
            else:
                shape = shape.parts[step if shape.kind == "tuple" else -1]
        return shape

    @property
    def is_probability(self) -> bool:
        return self.limits == (0, 1)


@cache
def entry_shapes() -> dict[str, Shape]:
    """The shape of an entry of each table, and of `about`."""
    fields = _shape(inspect.type_info(Document)).fields
    return {
        name: shape.parts[1] if shape.kind == "mapping" else shape
        for name, shape in fields.items()
        if name != "format"
    }


@cache
def most_entries() -> dict[str, int]:
    """The tables that may hold only so many."""
    document: Any = inspect.type_info(Document)
    limits = {one.name: getattr(one.type, "max_length", None) for one in document.fields}
    return {table: most for table, most in limits.items() if most}


def plain(value: Any) -> Any:
    """A record as a file would hold it: dicts, lists and scalars, without the defaults."""
    if isinstance(value, msgspec.Struct):
        return {
            key: plain(inner)
            for name, key, default in _defaults(type(value))
            if (inner := getattr(value, name)) != default
        }
    if isinstance(value, dict):
        return {key: plain(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [plain(inner) for inner in value]
    return value


def same(one: Any, other: Any) -> bool:
    """Equal, with keys in the same order too: in a mapping such as `given`, order has meaning."""
    return one is other or (one == other and repr(one) == repr(other))


@cache
def _defaults(record: Any) -> list[tuple[str, str, Any]]:
    fields = msgspec.structs.fields(record)
    return [(one.name, one.encode_name, _default(one)) for one in fields]


def _default(one: Any) -> Any:
    return one.default if one.default_factory is msgspec.NODEFAULT else one.default_factory()


def _shape(info: Any) -> Shape:
    match info:
        case inspect.Metadata():
            notes, inner = info.extra_json_schema or {}, _shape(info.type)
            role, help = notes.get("title", inner.role), notes.get("description", inner.help)
            return replace(inner, role=role, help=help)
        case inspect.UnionType():
            forms = [_shape(one) for one in info.types if not isinstance(one, inspect.NoneType)]
            return forms[0] if len(forms) == 1 else Shape("either", parts=tuple(forms))
        case inspect.StructType():
            fields = {one.encode_name: _field_shape(info.cls, one) for one in info.fields}
            return Shape("record", help=info.cls.__doc__ or "", record=info.cls, fields=fields)
        case inspect.DictType():
            return Shape("mapping", parts=(_shape(info.key_type), _shape(info.value_type)))
        case inspect.ListType() | inspect.VarTupleType():
            return Shape("list", parts=(_shape(info.item_type),))
        case inspect.TupleType():
            return Shape("tuple", parts=tuple(map(_shape, info.item_types)))
        case inspect.FloatType() | inspect.IntType():
            low = next((limit for limit in (info.ge, info.gt) if limit is not None), -inf)
            high = next((limit for limit in (info.le, info.lt) if limit is not None), inf)
            return Shape("number", limits=(low, high), whole=isinstance(info, inspect.IntType))
        case inspect.LiteralType():
            return Shape("choice", options=tuple(map(str, info.values)))
        case inspect.BoolType():
            return Shape("flag")
    return Shape("text")


def _field_shape(record: Any, one: inspect.Field) -> Shape:
    shape = _shape(one.type)
    if record is Chance and one.name == "by":
        shape = replace(shape, role=MEASURED)
    default = None if one.required else plain(_default(one))
    return replace(shape, required=one.required, default=default)
