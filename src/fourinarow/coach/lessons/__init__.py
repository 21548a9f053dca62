"""The strategy guide. A lesson's name is in addresses and in stored progress, so it stays."""

from ...locales import N_
from . import basics, endings, openings, tactics

CHAPTERS = {
    N_("First steps"): basics.LESSONS,
    N_("Starting well"): openings.LESSONS,
    N_("Tricks that win"): tactics.LESSONS,
    N_("When the board fills up"): endings.LESSONS,
}

LESSONS = {name: lesson for chapter in CHAPTERS.values() for name, lesson in chapter.items()}
