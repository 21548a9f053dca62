"""Classes on one worker over loopback, with the default settings: a school's lesson, a round of a
large Swiss, and what a teacher's grid costs as the work piles up.

Usage: python -m benchmarks.classes [--classes 30] [--pupils 30] [--seconds 180] [--players 200].
These are also the most that it takes. Linux only.
"""

import argparse
import asyncio
import gc
import random
import secrets
import time
from collections import ChainMap, Counter
from collections.abc import Awaitable, Callable
from functools import partial

import uvloop

from fourinarow.coach.puzzles import IDEAS
from fourinarow.server.running import allow_open_files
from tools.local_server import LocalServer, processor_seconds

from .classroom import Browser, Failed, Pupil, Teacher, Timings, made_up_names, tries_at
from .measure import finish, percentile, print_header, print_row

MOST = {"classes": 30, "pupils": 30, "seconds": 180, "players": 200}
ARRIVING = 1 / 3  # of the lesson
STAGGER_SECONDS = 5  # between the ends of different classes' lessons
ROUNDS = 12
PUZZLES_A_WEEK = (4, 5, 6)  # three pieces of practice
TURNS, VIEWS_A_TURN = 10, 30
TARGET_MS, TARGET_MEGABYTES, TARGET_ROUND_SECONDS, TARGET_GRID_RATIO = 250, 500, 2, 2


def pupils_of(teacher: Teacher, server: LocalServer, timings: Timings, seed: int) -> list[Pupil]:
    code, cards = teacher.the_class["code"], teacher.the_class["pupils"]
    return [
        Pupil(Browser(server.port, timings), code, card, 1000 * seed + at)
        for at, card in enumerate(cards)
    ]


async def lesson(server: LocalServer, classes: int, size: int, seconds: int) -> list[str]:
    """Everybody signs in during the first third. Whoever meets an error stops, and is counted."""
    timings, names = Timings(), made_up_names(classes)
    teachers = [await Teacher.with_class(Browser(server.port, timings), n, size) for n in names]
    for teacher in teachers:
        await teacher.set_puzzles("double", 5)
    timings.ms.clear()
    gc.collect()
    gc.freeze()  # or this side's own pauses would be measured
    dice, now, spent = random.Random(1), time.monotonic(), processor_seconds(server.process.pid)
    stopped: list[Failed] = []

    async def join(wait: float, act: Callable[[float], Awaitable[None]], until: float) -> None:
        await asyncio.sleep(wait)
        try:
            await act(until)
        except Failed as error:
            stopped.append(error)

    async with asyncio.TaskGroup() as everybody:
        for at, teacher in enumerate(teachers):
            late = dice.uniform(0, STAGGER_SECONDS)
            until = now + seconds + late
            everybody.create_task(join(late, partial(teacher.teach, dice.random()), until))
            for pupil in pupils_of(teacher, server, timings, at):
                everybody.create_task(join(dice.uniform(0, seconds * ARRIVING), pupil.work, until))
    spent = processor_seconds(server.process.pid) - spent

    every = [ms for each in timings.ms.values() for ms in each]
    errors = timings.errors + Counter(All=timings.errors.total())
    print_header("Route", "Answers", "Errors", "Median ms", "99th percentile ms")
    for route, each in [*sorted(timings.ms.items()), ("All", every)]:
        median, slow = percentile(each, 0.5), percentile(each, 0.99)
        print_row(route, len(each), errors[route], f"{median:.1f}", f"{slow:.0f}")
    print_header("Pupils", "Stopped by an error", "Processor ms an answer", "Peak MB")
    cost, megabytes = 1000 * spent / len(every), server.peak_megabytes()
    print_row(classes * size, len(stopped), f"{cost:.1f}", f"{megabytes:.0f}")
    misses = [f"errors, such as {error}" for error in stopped[:1]]
    return misses + ["answers"] * (percentile(every, 0.99) > TARGET_MS)


async def swiss(server: LocalServer, players: int) -> list[str]:
    """On real boards, so that the time is the pairing's. The stronger player usually wins."""
    call, dice = Browser(server.port, Timings()).call, random.Random(1)
    own, rounds = {"secret": secrets.token_hex(16)}, min(ROUNDS, players // 2)
    plan = {"name": "Cup", "format": "swiss", "rounds": rounds, "played_on": "boards"}
    made = await call("POST", "tournaments", own | plan | {"players": made_up_names(players)})
    route, seconds = f"tournaments/{made['code']}", []
    for number in range(1, rounds + 1):
        start = time.perf_counter()
        pairings = (await call("POST", f"{route}/rounds/{number}", own))["pairings"]
        seconds.append(time.perf_counter() - start)
        if len(pairings) < players // 2:
            raise Failed(f"Round {number} has only {len(pairings)} pairings")
        for pairing in (each for each in pairings if None not in each["players"]):
            first, second = pairing["players"]
            lead = (first - second) / players + dice.gauss(0, 0.3)
            result = "draw" if abs(lead) < 0.05 else "first" if lead > 0 else "second"
            await call("PUT", f"{route}/pairings/{pairing['id']}/result", own | {"result": result})
    print_header("Players", "Round 1, s", f"Round {rounds}, s", "Slowest round, s")
    print_row(players, *(f"{each:.2f}" for each in (seconds[0], seconds[-1], max(seconds))))
    return ["pairing"] * (max(seconds) > TARGET_ROUND_SECONDS)


async def class_after(server: LocalServer, size: int, weeks: int) -> Teacher:
    teacher = await Teacher.with_class(Browser(server.port, Timings()), f"Weeks {weeks}", size)
    pupils = pupils_of(teacher, server, Timings(), weeks)
    for pupil in pupils:
        await pupil.sign_in()
    for idea in list(IDEAS)[:weeks]:
        for count in PUZZLES_A_WEEK:
            practice = await teacher.set_puzzles(idea, count)
            for pupil in pupils:
                await pupil.send(dict(ChainMap(*tries_at(practice, pupil.dice))))
    return teacher


async def grid(server: LocalServer, size: int) -> list[str]:
    """In the server's processor time. By turns, to share any noise."""
    teachers = {weeks: await class_after(server, size, weeks) for weeks in (1, 10)}
    spent = dict.fromkeys(teachers, 0.0)
    for _ in range(TURNS):
        for weeks, teacher in teachers.items():
            before = processor_seconds(server.process.pid)
            for _ in range(VIEWS_A_TURN):
                await teacher.browser.call("GET", f"{teacher.route}/progress")
            spent[weeks] += processor_seconds(server.process.pid) - before
    print_header("Weeks of work", "Processor ms for a grid")
    for weeks, seconds in spent.items():
        print_row(weeks, f"{seconds * 1000 / (TURNS * VIEWS_A_TURN):.2f}")
    return ["grid"] * (spent[10] > TARGET_GRID_RATIO * spent[1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, most in MOST.items():
        parser.add_argument(f"--{name}", type=int, default=most)
    asked = vars(parser.parse_args())
    classes, size, seconds, players = (max(2, min(asked[name], MOST[name])) for name in MOST)
    allow_open_files(4 * MOST["classes"] * MOST["pupils"])
    with LocalServer() as server:
        misses = uvloop.run(lesson(server, classes, size, seconds))
        misses += uvloop.run(swiss(server, players))
        misses += uvloop.run(grid(server, size))
        megabytes = server.peak_megabytes()
    print(f"\nThe peak over all three was {megabytes:.0f} MB.")
    finish(misses + ["memory"] * (megabytes >= TARGET_MEGABYTES))


if __name__ == "__main__":
    main()
