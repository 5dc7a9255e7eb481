"""A number for each of 32 chains at once, as a type that numba keeps in vector registers.

Arithmetic works lane by lane, and a plain number stands for itself in every lane. A comparison
gives a *mask*: an integer with one bit a lane. LLVM maps the vectors onto whatever the processor
has, with no reordering of the arithmetic, so every machine gets the same result.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

LANES = 32
EVERY_LANE = 2**LANES - 1
Lanes = Any
Rows = NDArray[np.float32]
Masks = NDArray[np.uint32]
_WORD = ir.IntType(32)


class _LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, element: Any) -> None:
        self.element = element
        super().__init__(f"Lanes({element})")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: Any) -> None:
        element = manager.lookup(lanes.element).get_value_type()
        super().__init__(manager, lanes, ir.VectorType(element, LANES))


_SINGLE, _DOUBLE = _LanesType(types.float32), _LanesType(types.float64)


def make_rows(count: int) -> Rows:
    """Zeros, with each row on whole cache lines."""
    spare = np.zeros((count + 1) * LANES, np.float32)
    start = -spare.ctypes.data % 64 // 4
    return spare[start : start + count * LANES]


def packed(truths: NDArray[np.bool_]) -> Masks:
    """Sets of true states [set, state] as masks [state, sample], with a set in each lane."""
    octets = np.packbits(np.ascontiguousarray(truths.T), axis=1, bitorder="little")
    return octets.view("<u4").astype(np.uint32)


def unpacked(masks: Masks) -> NDArray[np.bool_]:
    """With a new last axis of lanes."""
    octets = np.ascontiguousarray(masks, "<u4").view(np.uint8)
    return (
        np.unpackbits(octets, axis=-1, bitorder="little")
        .view(np.bool_)
        .reshape(*masks.shape, LANES)
    )


def _widest(*kinds: Any) -> Any:
    return _DOUBLE if _DOUBLE in kinds else _SINGLE


def _repeated(builder: Any, value: Any) -> Any:
    vector = ir.VectorType(value.type, LANES)(ir.Undefined)
    first = builder.insert_element(vector, value, _WORD(0))
    return builder.shuffle_vector(first, vector, ir.VectorType(_WORD, LANES)(None))


def _as(context: Any, builder: Any, value: Any, kind: Any, wanted: Any) -> Any:
    if not isinstance(kind, _LanesType):
        return _repeated(builder, context.cast(builder, value, kind, wanted.element))
    return value if kind == wanted else builder.fpext(value, context.get_value_type(wanted))


def _define(function: Any, emit: Callable[..., Any], result: Any = None) -> None:
    @type_callable(function)  # type: ignore[untyped-decorator]
    def typing(context: Any) -> Any:
        def typer(left: Any, right: Any) -> Any:
            on_lanes = isinstance(left, _LanesType) or isinstance(right, _LanesType)
            return result or _widest(left, right) if on_lanes else None

        return typer

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kinds = signature.args
        pairs = zip(values, kinds, strict=True)
        return emit(builder, *(_as(context, builder, *pair, _widest(*kinds)) for pair in pairs))

    for kinds in ((_LanesType, _LanesType), (_LanesType, types.Number), (types.Number, _LanesType)):
        lower_builtin(function, *kinds)(lower)


def _comparison(sign: str) -> Callable[..., Any]:
    return lambda builder, *pair: builder.zext(
        builder.bitcast(builder.fcmp_ordered(sign, *pair), _WORD), ir.IntType(64)
    )


def _extreme(sign: str) -> Callable[..., Any]:
    return lambda builder, *pair: builder.select(builder.fcmp_ordered(sign, *pair), *pair)


def at_most(values: Lanes, limit: float) -> Lanes:
    raise NotImplementedError("for kernels only")


def at_least(values: Lanes, limit: float) -> Lanes:
    raise NotImplementedError("for kernels only")


_define(operator.add, ir.IRBuilder.fadd)
_define(operator.sub, ir.IRBuilder.fsub)
_define(operator.mul, ir.IRBuilder.fmul)
_define(operator.truediv, ir.IRBuilder.fdiv)
_define(operator.gt, _comparison(">"), types.int64)
_define(operator.ge, _comparison(">="), types.int64)
_define(at_most, _extreme("<"))
_define(at_least, _extreme(">"))


def _address(context: Any, builder: Any, kind: Any, rows: Any, row: Any, row_kind: Any) -> Any:
    data = context.make_array(kind)(context, builder, rows).data
    vectors = builder.bitcast(data, context.get_value_type(_SINGLE).as_pointer())
    return builder.gep(vectors, [context.cast(builder, row, row_kind, types.intp)])


@intrinsic  # type: ignore[untyped-decorator]
def load(typing: Any, rows: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, rows, values[0], values[1], row), align=4)

    return _SINGLE(rows, row), emit


@intrinsic  # type: ignore[untyped-decorator]
def store(typing: Any, rows: Any, row: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.store(
            values[2], _address(context, builder, rows, values[0], values[1], row), align=4
        )
        return context.get_dummy_value()

    return types.none(rows, row, _SINGLE), emit


@intrinsic  # type: ignore[untyped-decorator]
def where(typing: Any, mask: Any, inside: Any, outside: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        bits = context.cast(builder, values[0], mask, types.uint32)
        own = ir.VectorType(_WORD, LANES)([1 << lane for lane in range(LANES)])
        chosen = builder.icmp_unsigned("==", builder.and_(_repeated(builder, bits), own), own)
        pairs = zip(values[1:], (inside, outside), strict=True)
        return builder.select(chosen, *(_as(context, builder, *one, result) for one in pairs))

    result = _widest(inside, outside)
    return result(mask, inside, outside), emit


def _constant(kind: Any) -> Any:
    def spread(typing: Any, value: Any) -> Any:
        return kind(value), lambda context, builder, _, values: _as(
            context, builder, values[0], value, kind
        )

    return intrinsic(spread)


single, double = _constant(_SINGLE), _constant(_DOUBLE)


@intrinsic  # type: ignore[untyped-decorator]
def total(typing: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        vector, size = values[0], LANES
        while size := size // 2:
            halves = (ir.VectorType(_WORD, size)([*range(at, at + size)]) for at in (0, size))
            vector = builder.fadd(*(builder.shuffle_vector(vector, vector, one) for one in halves))
        return builder.extract_element(vector, _WORD(0))

    return lanes.element(lanes), emit


@intrinsic  # type: ignore[untyped-decorator]
def count(typing: Any, mask: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, _, values: builder.ctpop(values[0])


@intrinsic  # type: ignore[untyped-decorator]
def scatter(typing: Any, bits: Any) -> Any:
    """Uniform numbers in (0, 1], by hashing 64 random bits with each lane's number."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        words, floats = ir.VectorType(_WORD, LANES), context.get_value_type(_SINGLE)
        halves = values[0], builder.lshr(values[0], ir.IntType(64)(32))
        low, high = (_repeated(builder, builder.trunc(half, _WORD)) for half in halves)
        mixed = builder.add(low, words([lane * 0x9E3779B9 % 2**32 for lane in range(LANES)]))
        for shift, factor in ((16, 0x7FEB352D), (15, 0x846CA68B)):
            mixed = builder.xor(mixed, builder.lshr(mixed, words([shift] * LANES)))
            mixed = builder.add(builder.mul(mixed, words([factor] * LANES)), high)
        steps = builder.sitofp(builder.lshr(mixed, words([1] * LANES)), floats)
        return builder.fmul(builder.fadd(steps, floats([1.0] * LANES)), floats([2.0**-31] * LANES))

    return _SINGLE(types.uint64), emit
