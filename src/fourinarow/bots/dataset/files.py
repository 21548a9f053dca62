"""Write examples in each format. docs/develop/formats.md fixes the names and what they mean."""

import codecs
import csv
import json
from array import array
from collections.abc import Callable, Iterable
from string import ascii_lowercase
from typing import Any, BinaryIO

from ...kernel.sizes import Size
from ..size_field import size_field
from .examples import Example

FULL_COLUMN = -100  # in an array, where it is below every score


def write_npz(examples: Iterable[Example], file: BinaryIO, size: Size) -> None:
    import numpy as np

    moves, splits = [], []
    planes, totals, scores, best = bytearray(), array("b"), array("b"), array("b")
    for example in examples:
        moves.append(example.moves)
        splits.append(example.split == "test")
        planes += example.planes
        totals.append(example.score)
        scores.extend(FULL_COLUMN if score is None else score for score in example.scores)
        best.extend(example.best)
    named: dict[str, Any] = {
        name: np.full(len(moves), text) for name, text in size_field(size).items()
    }
    np.savez_compressed(
        file,
        moves=np.array(moves),
        split=np.where(splits, "test", "train"),
        value=np.sign(np.frombuffer(totals, np.int8)),
        score=np.frombuffer(totals, np.int8),
        scores=np.frombuffer(scores, np.int8).reshape(-1, size.columns),
        best=np.frombuffer(best, np.int8).reshape(-1, size.columns),
        planes=np.frombuffer(planes, np.int8).reshape(-1, size.rows, size.columns, 2),
        **named,
    )


def write_csv(examples: Iterable[Example], file: BinaryIO, size: Size) -> None:
    letters, named = ascii_lowercase[: size.columns], size_field(size)
    squares = [f"{letter}{row}" for row in range(size.rows, 0, -1) for letter in letters]
    table = csv.writer(codecs.getwriter("utf-8")(file), lineterminator="\n")
    table.writerow(
        ["moves", "split", "value", "score"]
        + [f"{name}_{letter}" for name in ("score", "best") for letter in letters]
        + [f"{side}_{square}" for square in squares for side in ("mover", "other")]
        + list(named)
    )
    table.writerows(
        [
            each.moves,
            each.split,
            each.value,
            each.score,
            *each.scores,
            *each.best,
            *each.planes,
            *named.values(),
        ]
        for each in examples
    )


def write_jsonl(examples: Iterable[Example], file: BinaryIO, size: Size) -> None:
    for each in examples:
        record = {
            "moves": each.moves,
            "split": each.split,
            "value": each.value,
            "score": each.score,
            "scores": each.scores,
            "best": each.best,
            "planes": memoryview(each.planes).cast("B", (size.rows, size.columns, 2)).tolist(),
            **size_field(size),
        }
        file.write(f"{json.dumps(record, separators=(',', ':'))}\n".encode())


WRITERS: dict[str, Callable[[Iterable[Example], BinaryIO, Size], None]] = {
    ".npz": write_npz,
    ".csv": write_csv,
    ".jsonl": write_jsonl,
}
