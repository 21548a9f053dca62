"""Words that no new name may hold. Innocent names often contain one, as Scunthorpe
does, so an entry matches whole words unless a * lets it be part of a longer one."""

import unicodedata
from functools import lru_cache
from itertools import groupby

import regex

from .looks import skeleton
from .names import SHAPING

# Each is a way to read a name as words: between spaces, between punctuation, and in BigWolf99.
WORDS = (
    regex.compile(r"[^\s_-]+"),
    regex.compile(r"[\p{L}\p{M}\p{N}]+|\p{So}"),
    regex.compile(r"\p{Lu}?[\p{Ll}\p{M}]+|[\p{Lu}\p{M}]+(?!\p{Ll})|[\p{Lo}\p{M}]+|\p{N}+"),
)
NOT_PLAIN = regex.compile("[^A-Za-z ]+")
ENTRY = regex.compile(r"[^,;\t]+")
WORDLIKE = regex.compile(r"[\p{L}\p{N}\p{So}]")
ACCENT = regex.compile(r"(?<=\p{Latin})\p{M}+")
STRETCHED = regex.compile(r"(?i)(\p{L})\1{2,}")
WITH_A_LETTER = regex.compile(r"\S*\p{L}\S*")
AS_LETTERS = str.maketrans("013457@$", "oieastas")
QUOTES = " \"'“”‘’\N{BYTE ORDER MARK}"


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", SHAPING.sub("", text))


def _folded(text: str) -> str:
    """Plain letters stay as they are. Unicode's list would read the m of Pom as r and n."""
    return NOT_PLAIN.sub(lambda found: skeleton(found[0]), text)


def _readings(text: str) -> set[str]:
    """A letter may pass for another as a capital, or as a small letter."""
    text = unicodedata.normalize("NFD", text)
    return {_folded(text.casefold()), _folded(_folded(text).casefold())}


def _spelt_out(words: list[str]) -> list[str]:
    """With each run of single letters as one word."""
    runs = groupby(words, key=lambda word: len(word) == 1)
    return [word for is_single, run in runs for word in (["".join(run)] if is_single else run)]


def _needles(entry: str) -> set[str]:
    """What to look for, in text that has a space on both sides of every word."""
    before = "" if regex.match(r"\*[^*\s]", entry) else " "
    after = "" if regex.search(r"[^*\s]\*$", entry) else " "
    entry = entry[not before : len(entry) - (not after)]
    words = [word for word in WORDS[0].findall(entry) if WORDLIKE.search(word)]
    phrases = {" ".join(words), "".join(words)} - {""}
    phrases |= {ACCENT.sub("", unicodedata.normalize("NFD", phrase)) for phrase in phrases}
    cases = phrases | {phrase.upper() for phrase in phrases}
    return {before + reading + after for case in cases for reading in _readings(case)}


@lru_cache(maxsize=4)
def _all_needles(words_file: str) -> frozenset[str]:
    lines = (line.partition("#")[0] for line in _plain(words_file).splitlines())
    entries = (entry.strip().strip(QUOTES) for line in lines for entry in ENTRY.findall(line))
    return frozenset(needle for entry in entries for needle in _needles(entry))


def _spellings(name: str) -> set[str]:
    """As written, and with t04d and toooad undone."""
    lettered = WITH_A_LETTER.sub(lambda word: word[0].translate(AS_LETTERS), name)
    shortenings = (r"\g<0>", r"\1", r"\1\1")
    return {STRETCHED.sub(short, each) for each in (name, lettered) for short in shortenings}


def is_refused(name: str, words_file: str) -> bool:
    splits = [way.findall(spelling) for spelling in _spellings(_plain(name)) for way in WORDS]
    splits += [_spelt_out(words) for words in splits]
    text = "\n".join(f" {each} " for words in splits for each in _readings(" ".join(words)))
    return any(needle in text for needle in _all_needles(words_file))
