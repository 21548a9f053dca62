"""A bot in a tournament: it joins, asks for its games and plays them."""

import itertools
import time

from ..match.contestants import Contestant
from .api import ServerApi
from .errors import JoinError
from .links import Link
from .messages import SeenEntry, SeenStanding, SeenTournament
from .room import SeatedBot, resign, tell_secret

ASKING_SECONDS = 1


def enter(api: ServerApi, link: Link, name: str, may_number: bool) -> str:
    """Returns the nickname. A whole class may have called its bots "mybot"."""
    route, nickname, numbers = f"{link.route}/players", name, itertools.count(2)
    while True:
        try:
            entry: SeenEntry = api.patiently(
                api.post, SeenEntry, route, nickname=nickname, bot=True
            )
            return entry.nickname
        except JoinError as error:
            if error.code != "name_taken" or not may_number:
                raise
            nickname = f"{name} {next(numbers)}"


def news(view: SeenTournament, you: SeenStanding) -> str:
    place = f"{you.nickname} is number {you.rank} of {view.players}"
    if view.format != "knockout":
        place += f", with {you.points} point{'s' * (you.points != 1)}"
    if view.state == "waiting":
        return "Waiting for the organiser to start."
    if view.state == "finished":
        return f"The tournament is over. {place}."
    if you.paused_by == "organiser":
        return f"{place}. The organiser has paused it."
    return f"{you.nickname} is knocked out." if you.out else f"{place}. Waiting for a game."


def play_tournament(
    api: ServerApi, link: Link, bot: Contestant, name: str, may_number: bool
) -> None:
    if api.patiently(api.get, SeenTournament, link.route, top=0).played_on != "devices":
        raise JoinError("this tournament is played at tables or real boards, where no bot can sit")
    api.say(f"{enter(api, link, name, may_number)} has joined. Watch at {link}")
    tell_secret(api)
    is_begun, last_told = True, ""
    while True:
        view = api.patiently(api.get, SeenTournament, link.route, top=0)
        if view.removed or view.you is None:
            raise JoinError("the organiser has taken the bot out of this tournament")
        if view.room:
            game = link.to_room(view.room)
            api.say(f"Next game. Watch at {game}")
            SeatedBot(api, game, bot, is_begun).play()
            is_begun, last_told = False, ""
            continue
        if (latest := news(view, view.you)) != last_told:
            api.say(last_told := latest)
        if view.state == "finished" or view.you.out:
            return
        if view.you.paused and view.you.paused_by != "organiser":
            api.patiently(api.post, SeenTournament, f"{link.route}/pause", paused=False)
        time.sleep(ASKING_SECONDS)


def withdraw(api: ServerApi, link: Link) -> None:
    """The bot is paused first, so that no game starts after the last is resigned."""
    view = api.get(SeenTournament, link.route, top=0)
    if view.you is None or view.state == "finished":
        return
    if view.format != "knockout":
        view = api.post(SeenTournament, f"{link.route}/pause", paused=True)
        api.say("Paused, so no more games will start. Its points stay.")
    elif not view.room:
        api.say("It stays in the draw, and forfeits its next game unless it is back.")
    if view.room:
        resign(api, link.to_room(view.room))
