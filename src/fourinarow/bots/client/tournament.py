"""A bot in a tournament: it joins, asks for its games and plays them."""

import itertools
import time

from ..match.contestants import Contestant
from .errors import JoinError
from .links import Link
from .messages import Entry, Standing, Tournament
from .room import SeatedBot, resign, tell_secret
from .site import Site

ASKING_SECONDS = 1


def enter(site: Site, link: Link, name: str, may_number: bool) -> str:
    """Returns the nickname. A whole class may have called its bots "mybot"."""
    route, nickname, numbers = f"{link.route}/players", name, itertools.count(2)
    while True:
        try:
            entry: Entry = site.patiently(site.post, Entry, route, nickname=nickname, bot=True)
            return entry.nickname
        except JoinError as error:
            if error.code != "name_taken" or not may_number:
                raise
            nickname = f"{name} {next(numbers)}"


def news(view: Tournament, you: Standing) -> str:
    place = f"{you.nickname} is number {you.rank} of {view.players}"
    if view.format == "arena":
        place += f", with {you.points} point{'s' * (you.points != 1)}"
    if view.state == "waiting":
        return "Waiting for the organiser to start."
    if view.state == "finished":
        return f"The tournament is over. {place}."
    return f"{you.nickname} is knocked out." if you.out else f"{place}. Waiting for a game."


def play_tournament(site: Site, link: Link, bot: Contestant, name: str, may_number: bool) -> None:
    site.say(f"{enter(site, link, name, may_number)} has joined. Watch at {link}")
    tell_secret(site)
    is_begun, last_told = True, ""
    while True:
        view = site.patiently(site.get, Tournament, link.route, top=0)
        if view.removed or view.you is None:
            raise JoinError("the organiser has taken the bot out of this tournament")
        if view.room:
            game = link.to_room(view.room)
            site.say(f"Next game. Watch at {game}")
            SeatedBot(site, game, bot, is_begun).play()
            is_begun, last_told = False, ""
            continue
        if (latest := news(view, view.you)) != last_told:
            site.say(last_told := latest)
        if view.state == "finished" or view.you.out:
            return
        if view.you.paused:  # as it was left by an earlier run
            site.patiently(site.post, Tournament, f"{link.route}/pause", paused=False)
        time.sleep(ASKING_SECONDS)


def withdraw(site: Site, link: Link) -> None:
    """An arena is paused first, so that no game starts after the last is resigned."""
    view = site.get(Tournament, link.route, top=0)
    if view.you is None or view.state == "finished":
        return
    if view.format == "arena":
        view = site.post(Tournament, f"{link.route}/pause", paused=True)
        site.say("Paused, so no more games will start. Its points stay.")
    elif not view.room:
        site.say("It stays in the draw, and forfeits its next game unless it is back.")
    if view.room:
        resign(site, link.to_room(view.room))
