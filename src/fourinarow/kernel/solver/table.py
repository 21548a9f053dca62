"""The transposition table: bounds on the scores of positions that have been searched.

An entry is one word, so threads can share a table with no locks:

    | the whole position | 5 bits: effort | 1 bit: is a lower bound | 7 bits: score + 64 |

A bucket holds two: the costliest result that it has seen, and the latest. Word 0 of a table is its
number of buckets, which the caller writes; the rest starts as zeros.
"""

from ..primitives import Memory, kernel, load_shared, popcount, prefetch, store_shared
from ..rules.bitboard import IS_WIDE, mirrored, position_of
from ..shape import CELLS

HEADER_WORDS = 8  # a cache line, so that no bucket straddles two
BUCKET_WORDS = 2
CLAIM_WORDS = 4096  # after the buckets of a shared table

SCORE_OFFSET = 64
IS_LOWER = 1 << 7
EFFORT_SHIFT = 8
KEY_SHIFT = 13
EFFORT_BITS = 0b11111 << EFFORT_SHIFT

GOLDEN_RATIO = 0x4F1BBCDCBFA53E0B  # 2**63 / phi, made odd
FOLD = 0x1F3D5B79A9E3779B  # any odd number with mixed bits


@kernel
def key_of(mover: int, occupied: int, discs: int) -> int:
    """Past a third of the game, a search seldom meets both a position and its mirror image."""
    position = position_of(mover, occupied)
    return min(position, mirrored(position)) if 3 * discs <= CELLS else position


@kernel
def hash_of(key: int) -> int:
    """31 well-mixed bits."""
    if IS_WIDE:
        key = key & (1 << 48) - 1 ^ (key >> 48) * FOLD
    return (key * GOLDEN_RATIO >> 32) & 0x7FFFFFFF


@kernel
def bucket_of(table: Memory, key: int) -> int:
    buckets = table[0] & 0x7FFFFFFF  # it always fits: this spares the wide form a long multiply
    return HEADER_WORDS + BUCKET_WORDS * (hash_of(key) * buckets >> 31)


@kernel
def expect(table: Memory, key: int) -> None:
    """Start fetching a bucket from memory."""
    prefetch(table, bucket_of(table, key))


@kernel
def recall(table: Memory, key: int) -> int:
    """The entry for a key, or 0."""
    bucket = bucket_of(table, key)
    costly, latest = load_shared(table, bucket), load_shared(table, bucket + 1)
    return costly if costly >> KEY_SHIFT == key else latest if latest >> KEY_SHIFT == key else 0


@kernel
def bound_in(entry: int) -> int:
    return (entry & IS_LOWER - 1) - SCORE_OFFSET


@kernel
def settles(entry: int, target: int) -> bool:
    """Whether an entry tells if the score reaches a target."""
    return (entry != 0) & ((entry & IS_LOWER != 0) == (bound_in(entry) >= target))


@kernel
def magnitude(number: int) -> int:
    """The number of binary digits, up to 31."""
    for shift in (1, 2, 4, 8, 16):
        number |= number >> shift
    return popcount(number & 0x7FFFFFFF)


@kernel
def remember(table: Memory, key: int, bound: int, target: int, nodes: int) -> None:
    """Store the answer of a search for `target`."""
    effort = magnitude(nodes) << EFFORT_SHIFT
    entry = key << KEY_SHIFT | effort | (IS_LOWER if bound >= target else 0) | bound + SCORE_OFFSET
    bucket = bucket_of(table, key)
    costly = load_shared(table, bucket)
    displaces = (costly >> KEY_SHIFT == key) | (effort >= costly & EFFORT_BITS)
    store_shared(table, bucket + (0 if displaces else 1), entry)


@kernel
def claim_of(table: Memory, key: int) -> int:
    return HEADER_WORDS + BUCKET_WORDS * table[0] + hash_of(key) % CLAIM_WORDS


@kernel
def claim(table: Memory, key: int, is_searching: bool) -> None:
    """Tell other threads that a position is being searched. It is only ever a hint."""
    store_shared(table, claim_of(table, key), key if is_searching else 0)


@kernel
def is_claimed(table: Memory, key: int) -> bool:
    return load_shared(table, claim_of(table, key)) == key
