"""The machine-level twins of kernel/primitives.py."""

from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from llvmlite.binding import add_symbol
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

Lowering: TypeAlias = tuple[Any, Callable[..., Any]]  # a signature and its code generator
Arguments: TypeAlias = list[ir.Value]

I8, I32, I64 = ir.IntType(8), ir.IntType(32), ir.IntType(64)


@intrinsic
def popcount(typing_context: object, bits: types.Type) -> Lowering:
    return types.int64(types.int64), lambda _context, builder, _sig, args: builder.ctpop(args[0])


@intrinsic
def prefetch(typing_context: object, memory: types.Type, index: types.Type) -> Lowering:
    def generate(_context: object, builder: ir.IRBuilder, _sig: object, args: Arguments) -> None:
        address = builder.bitcast(builder.gep(args[0], [args[1]]), I8.as_pointer())
        kind = ir.FunctionType(ir.VoidType(), [address.type, I32, I32, I32])
        hint = builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=kind)
        builder.call(hint, [address, I32(0), I32(3), I32(1)])  # read, keep cached, data

    return types.void(memory, types.int64), generate


def call_runtime(builder: ir.IRBuilder, name: str, result: ir.Type, args: Arguments) -> ir.Value:
    """Each form defines these for its own width of word: see `linking`."""
    add_symbol(name, 1)  # Numba links what it compiles, though nothing here ever runs it.
    kind = ir.FunctionType(result, [each.type for each in args])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), args)


@intrinsic
def load_shared(typing_context: object, memory: types.Type, index: types.Type) -> Lowering:
    def generate(
        _context: object, builder: ir.IRBuilder, _sig: object, args: Arguments
    ) -> ir.Value:
        return call_runtime(builder, "load_shared", I64, [builder.gep(args[0], [args[1]])])

    return types.int64(memory, types.int64), generate


@intrinsic
def store_shared(
    typing_context: object, memory: types.Type, index: types.Type, word: types.Type
) -> Lowering:
    def generate(_context: object, builder: ir.IRBuilder, _sig: object, args: Arguments) -> None:
        address = builder.gep(args[0], [args[1]])
        call_runtime(builder, "store_shared", ir.VoidType(), [address, args[2]])

    return types.void(memory, types.int64, types.int64), generate


@intrinsic
def words_from(typing_context: object, memory: types.Type, index: types.Type) -> Lowering:
    return memory(memory, types.int64), lambda _, builder, _sig, args: builder.gep(
        args[0], args[1:]
    )


def byte_address(builder: ir.IRBuilder, memory: ir.Value, index: ir.Value) -> ir.Value:
    return builder.gep(builder.bitcast(memory, I8.as_pointer()), [index])


@intrinsic
def load_byte(typing_context: object, memory: types.Type, index: types.Type) -> Lowering:
    def generate(
        _context: object, builder: ir.IRBuilder, _sig: object, args: Arguments
    ) -> ir.Value:
        return builder.zext(builder.load(byte_address(builder, *args)), I64)

    return types.int64(memory, types.int64), generate


@intrinsic
def store_byte(
    typing_context: object, memory: types.Type, index: types.Type, byte: types.Type
) -> Lowering:
    def generate(_context: object, builder: ir.IRBuilder, _sig: object, args: Arguments) -> None:
        builder.store(builder.trunc(args[2], I8), byte_address(builder, *args[:2]))

    return types.void(memory, types.int64, types.int64), generate


TWINS = (popcount, prefetch, load_shared, store_shared, words_from, load_byte, store_byte)
