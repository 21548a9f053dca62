"""What the server has acknowledged, and whether it still has it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import httpx


@dataclass
class Account:
    cookies: dict[str, str]
    games: list[str] = field(default_factory=list)  # the moves of each
    points: int = 0


@dataclass
class Room:
    moves: str = ""
    result: dict[str, Any] | None = None


@dataclass
class Ledger:
    accounts: dict[str, Account] = field(default_factory=dict)  # by name
    rooms: dict[str, Room] = field(default_factory=dict)  # by code
    tournaments: dict[str, dict[str, int]] = field(default_factory=dict)  # games, by nickname

    def totals(self) -> dict[str, int]:
        return {
            "Accounts": len(self.accounts),
            "Ranked results": sum(len(each.games) for each in self.accounts.values()),
            "Online games": len(self.rooms),
            "Moves": sum(len(each.moves) for each in self.rooms.values()),
            "Flags": sum((each.result or {}).get("by") == "time" for each in self.rooms.values()),
            "Arena games": sum(sum(each.values()) for each in self.tournaments.values()) // 2,
        }

    def lost_writes(self, client: httpx.Client) -> list[str]:
        """The server may hold more than this: a write whose answer was never heard."""

        def read(path: str, cookies: dict[str, str] | None = None) -> Any:
            client.cookies = httpx.Cookies(cookies)
            answer = client.get(path)
            return None if answer.is_client_error else answer.raise_for_status().json()

        lost = []
        for name, account in self.accounts.items():
            held = read("/account/data", account.cookies)
            if held is None or held["name"] != name:
                lost.append(f"the account of {name}")
                continue
            missing = Counter(account.games) - Counter(game["moves"] for game in held["games"])
            lost += [f"a result of {name}"] * missing.total()
            lost += [f"points of {name}"] * (held["points"] < account.points)
        for code, room in self.rooms.items():
            if (held := read(f"/rooms/{code}")) is None:
                lost.append(f"room {code}")
                continue
            lost += [f"a move in {code}"] * (not held["moves"].startswith(room.moves))
            lost += [f"the result in {code}"] * (room.result not in (None, held["result"]))
        for code, entrants in self.tournaments.items():
            standings = (read(f"/tournaments/{code}") or {"standings": []})["standings"]
            games = {each["nickname"]: each["games"] for each in standings}
            lost += [f"the score of {who}" for who, n in entrants.items() if games.get(who, -1) < n]
        return lost
