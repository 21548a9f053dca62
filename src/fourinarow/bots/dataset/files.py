"""Write examples in each format. docs/develop/formats.md fixes the names and what they mean."""

import codecs
import csv
import json
from array import array
from collections.abc import Callable, Iterable
from typing import BinaryIO

from ...engine.rules import COLUMNS, ROWS
from .examples import Example

FULL_COLUMN = -100  # in an array, where it is below every score


def write_npz(examples: Iterable[Example], file: BinaryIO) -> None:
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
    np.savez_compressed(
        file,
        moves=np.array(moves),
        split=np.where(splits, "test", "train"),
        value=np.sign(np.frombuffer(totals, np.int8)),
        score=np.frombuffer(totals, np.int8),
        scores=np.frombuffer(scores, np.int8).reshape(-1, COLUMNS),
        best=np.frombuffer(best, np.int8).reshape(-1, COLUMNS),
        planes=np.frombuffer(planes, np.int8).reshape(-1, ROWS, COLUMNS, 2),
    )


def write_csv(examples: Iterable[Example], file: BinaryIO) -> None:
    letters = "abcdefg"
    squares = [f"{letter}{row}" for row in range(ROWS, 0, -1) for letter in letters]
    table = csv.writer(codecs.getwriter("utf-8")(file), lineterminator="\n")
    table.writerow(
        ["moves", "split", "value", "score"]
        + [f"{name}_{letter}" for name in ("score", "best") for letter in letters]
        + [f"{side}_{square}" for square in squares for side in ("mover", "other")]
    )
    table.writerows(
        [each.moves, each.split, each.value, each.score, *each.scores, *each.best, *each.planes]
        for each in examples
    )


def write_jsonl(examples: Iterable[Example], file: BinaryIO) -> None:
    for each in examples:
        record = {
            "moves": each.moves,
            "split": each.split,
            "value": each.value,
            "score": each.score,
            "scores": each.scores,
            "best": each.best,
            "planes": memoryview(each.planes).cast("B", (ROWS, COLUMNS, 2)).tolist(),
        }
        file.write(f"{json.dumps(record, separators=(',', ':'))}\n".encode())


WRITERS: dict[str, Callable[[Iterable[Example], BinaryIO], None]] = {
    ".npz": write_npz,
    ".csv": write_csv,
    ".jsonl": write_jsonl,
}
