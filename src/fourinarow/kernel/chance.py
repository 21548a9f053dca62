"""Random choice that a server can replay: a pure function of the position and a 32-bit seed."""

from .primitives import kernel

WORD = 0xFFFFFFFF
# Odd, and under 2**31 so that a product with a 32-bit word cannot overflow.
MULTIPLIERS = (0x21F0AAAD, 0x735A2D97)


@kernel
def scramble(word: int) -> int:
    """Map 32 bits to 32 bits, one to one, so that each input bit sways every output bit."""
    for multiplier in MULTIPLIERS:
        word = ((word ^ word >> 15) * multiplier) & WORD
    return word ^ word >> 16


@kernel
def high_part(position: int) -> int:
    """All that is above the low 32 bits, folded into 32."""
    high = position >> 32
    return (high ^ high >> 32) & WORD


@kernel
def dice_for(position: int, seed: int) -> int:
    """The source of every random draw for one move."""
    return scramble(scramble(scramble(seed) ^ position & WORD) ^ high_part(position))


@kernel
def roll(dice: int, question: int, sides: int) -> int:
    """A number from 0 to `sides` - 1. Different questions get independent answers."""
    return scramble(dice ^ scramble(question + 1)) * sides >> 32
