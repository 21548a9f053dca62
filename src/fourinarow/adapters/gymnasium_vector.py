"""What `gymnasium.make_vec("FourInARow-v0")` gives: many games that the kernel steps at once."""

import contextlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ..board import Board, Player
from ..engine.many_games import ManyGames
from ..engine.rules import whole_number
from ..kernel.sizes import CLASSIC, LARGEST, Size, size_named
from .episode_seeds import EpisodeSeeds
from .gymnasium import FourInARowEnv
from .opponent import Choice, Opponent
from .planes import planes_space

__all__ = ["FourInARowVectorEnv"]

Flags = NDArray[np.bool_]
Infos = dict[str, Any]


class FourInARowVectorEnv(VectorEnv):  # type: ignore[misc]
    """With the same seeds and actions, each game goes as it would in a FourInARowEnv."""

    def __init__(
        self,
        num_envs: int = 1,
        opponent: Choice = "normal",
        side: str = "first",
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        size: str | Size = CLASSIC,
        **others: object,
    ) -> None:
        if others:
            raise TypeError(
                f"the vector environment takes no {', '.join(others)}: the options of"
                " gymnasium.make need vectorization_mode='sync'"
            )
        self.num_envs = whole_number(num_envs, "num_envs")
        if self.num_envs < 1:
            raise ValueError(f"num_envs must be at least 1, not {num_envs}")
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be None or 'ansi', not {render_mode!r}")
        self.render_mode, self.autoreset_mode = render_mode, AutoresetMode(autoreset_mode)
        self.metadata = FourInARowEnv.metadata | {"autoreset_mode": self.autoreset_mode}
        self.size = size_named(size)
        self.single_observation_space = planes_space(self.size)
        self.single_action_space = gymnasium.spaces.Discrete(self.size.columns)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._opponent, self._seeds = Opponent(opponent, self.size), EpisodeSeeds(self.num_envs)
        self._games = ManyGames(self.num_envs, Player(side) is Player.FIRST, self.size)
        self._is_reset = False

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Infos | None = None
    ) -> tuple[Any, Infos]:
        """One seed gives game `i` the seed plus `i`. `options["reset_mask"]` picks the games."""
        chosen = np.asarray((options or {}).get("reset_mask", self._every_game()))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise ValueError(f"reset_mask must be an array of {self.num_envs} bools")
        if not chosen.all():
            self._require_reset()
        games = np.flatnonzero(chosen)
        if seed is not None:
            self._seed(games, seed)
        with self._all_or_nothing():
            self._start(games)
            self._reply()
        self._is_reset = True
        return self._games.planes(), self._infos(chosen)

    def step(self, actions: Any) -> tuple[Any, Any, Flags, Flags, Infos]:
        self._require_reset()
        ended, final = self._games.finished(), {}
        if self.autoreset_mode is AutoresetMode.DISABLED and ended.any():
            raise gymnasium.error.ResetNeeded(
                f"game {ended.argmax()} is over: reset it with options={{'reset_mask': ...}}"
            )
        with self._all_or_nothing():
            self._games.play(self._columns(actions, ended))
            self._start(np.flatnonzero(ended))
            self._reply()
            rewards, terminated = self._games.rewards(), self._games.finished()
            if self.autoreset_mode is AutoresetMode.SAME_STEP and terminated.any():
                final = self._final_infos(terminated)
                self._start(np.flatnonzero(terminated))
                self._reply()
        infos = final | self._infos(self._every_game())
        return self._games.planes(), rewards, terminated, np.zeros_like(terminated), infos

    def action_masks(self) -> Flags:
        return self._games.masks().view(np.bool_)

    def render(self) -> tuple[str, ...] | None:
        if self.render_mode is None:
            return None
        games = map(self._games.played, range(self.num_envs))
        return tuple(str(board_of(moves, self.size)) for moves in games)

    def _require_reset(self) -> None:
        if not self._is_reset:
            raise gymnasium.error.ResetNeeded("call reset() for all the games first")

    def _every_game(self) -> Flags:
        return np.ones(self.num_envs, np.bool_)

    def _seed(self, games: NDArray[np.intp], seed: Any) -> None:
        if np.ndim(seed) == 0:
            first = whole_number(seed, "the seed")
            super().reset(seed=first)
            seed = range(first, first + self.num_envs)
        if len(seed) != self.num_envs:
            raise ValueError(f"there are {len(seed)} seeds for {self.num_envs} games")
        for game in games.tolist():
            if seed[game] is not None:
                self._seeds.restart(game, whole_number(seed[game], "a seed"))

    def _columns(self, actions: Any, ended: Flags) -> NDArray[Any]:
        """The action for a game that has ended is ignored, whatever it is."""
        columns = np.asarray(actions)
        if columns.dtype.kind in "iu" or columns.shape != ended.shape:
            return columns
        return np.array(
            [0 if ended[game] else column_for(game, action) for game, action in enumerate(actions)]
        )

    @contextlib.contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        """An opponent that runs in Python may raise between the two moves of a step."""
        before = self._games.copy() if self._opponent.strategy is None else self._games
        try:
            yield
        except BaseException:
            self._games = before
            raise

    def _start(self, games: NDArray[np.intp]) -> None:
        self._games.start(games, self._seeds.take(games))

    def _reply(self) -> None:
        if (strategy := self._opponent.strategy) is not None:
            self._games.reply(strategy)
        else:
            move = self._opponent.move
            self._games.reply_with(lambda moves, seed: move(board_of(moves, self.size), seed))

    def _infos(self, present: Flags) -> Infos:
        """Each value has flags that say which games it is for, and zeros for the others."""
        masks, columns = self._games.masks(), self._games.columns()
        masks[~present] = columns[~present] = 0
        flags = {"_action_mask": present.copy(), "_columns": present.copy()}
        return {"action_mask": masks, "columns": columns} | flags

    def _final_infos(self, ended: Flags) -> Infos:
        last = self._games.planes()
        last[~ended] = 0
        flags = {"_final_obs": ended.copy(), "_final_info": ended.copy()}
        return {"final_obs": last, "final_info": self._infos(ended)} | flags


def column_for(game: int, action: Any) -> int:
    """However far off the board an action is, it fits the kernel's word."""
    return min(max(whole_number(action, f"the action for game {game}"), -1), LARGEST)


@lru_cache(2**14)
def board_of(moves: bytes, size: Size) -> Board:
    """A game's board of the step before is usually remembered."""
    return board_of(moves[:-1], size).play(moves[-1]) if moves else Board(size=size)
