"""What `gymnasium.make_vec("FourInARow-v0")` gives: many games that the kernel steps at once."""

import contextlib
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ..board import Board, Player
from ..engine.many_games import ManyGames
from ..engine.rules import COLUMNS, whole_number
from .episode_seeds import EpisodeSeeds
from .gymnasium import FourInARowEnv
from .opponent import Choice, Opponent
from .planes import planes_space

__all__ = ["FourInARowVectorEnv"]

Flags = NDArray[np.bool_]
Infos = dict[str, Any]


class FourInARowVectorEnv(VectorEnv):  # type: ignore[misc]
    """With the same seeds and actions, it gives what a SyncVectorEnv of FourInARowEnv would."""

    def __init__(
        self,
        num_envs: int = 1,
        opponent: Choice = "normal",
        side: str = "first",
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        self.num_envs = whole_number(num_envs, "num_envs")
        if self.num_envs < 1:
            raise ValueError(f"num_envs must be at least 1, not {num_envs}")
        self.render_mode, self.autoreset_mode = render_mode, AutoresetMode(autoreset_mode)
        self.metadata = FourInARowEnv.metadata | {"autoreset_mode": self.autoreset_mode}
        self.single_observation_space = planes_space()
        self.single_action_space = gymnasium.spaces.Discrete(COLUMNS)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.envs = [GameView(self, game) for game in range(self.num_envs)]
        self._opponent, self._seeds = Opponent(opponent), EpisodeSeeds(self.envs)
        self._games = ManyGames(self.num_envs, Player(side) is Player.FIRST)
        self._is_reset = np.zeros(self.num_envs, np.bool_)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Infos | None = None
    ) -> tuple[Any, Infos]:
        """One seed gives game `i` the seed plus `i`. `options["reset_mask"]` picks the games."""
        chosen = np.asarray((options or {}).get("reset_mask", self._every_game()))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise ValueError(f"reset_mask must be an array of {self.num_envs} bools")
        if not chosen.all():
            self._require_reset()
        self._reset(np.flatnonzero(chosen), seed)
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

    def render(self) -> tuple[str | None, ...]:
        return self.call("render")

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """For each of `envs`, the result of a method or the value of an attribute."""
        found = (getattr(env, name) for env in self.envs)
        return tuple(each(*args, **kwargs) if callable(each) else each for each in found)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def set_attr(self, name: str, values: Any) -> None:
        """A list or a tuple has a value for each of `envs`. Anything else is given to them all."""
        each = values if isinstance(values, list | tuple) else [values] * self.num_envs
        if len(each) != self.num_envs:
            raise ValueError(f"there are {len(each)} values for {self.num_envs} games")
        for env, value in zip(self.envs, each, strict=True):
            setattr(env, name, value)

    @property
    def np_random(self) -> tuple[np.random.Generator, ...]:
        return self.get_attr("np_random")

    @property
    def np_random_seed(self) -> tuple[int, ...]:
        return self.get_attr("np_random_seed")

    def _reset(self, games: NDArray[np.intp], seed: Any) -> None:
        if seed is not None:
            self._seed(games, seed)
        with self._all_or_nothing():
            self._start(games)
            self._reply()
        self._is_reset[games] = True

    def _step_alone(self, game: int, action: Any) -> tuple[float, bool]:
        """The reward, and whether the game is over."""
        if not self._is_reset[game]:
            raise gymnasium.error.ResetNeeded(f"call reset() for game {game} first")
        with self._all_or_nothing():
            self._games.play_alone(game, column_for(game, action))
            self._reply()
        return self._games.rewards().item(game), self._games.finished().item(game)

    def _require_reset(self) -> None:
        if not self._is_reset.all():
            raise gymnasium.error.ResetNeeded("call reset() for all the games first")

    def _every_game(self) -> Flags:
        return np.ones(self.num_envs, np.bool_)

    def _seed(self, games: NDArray[np.intp], seed: Any) -> None:
        if np.ndim(seed) == 0:
            first = whole_number(seed, "the seed")
            seed = range(first, first + self.num_envs)
        if len(seed) != self.num_envs:
            raise ValueError(f"there are {len(seed)} seeds for {self.num_envs} games")
        for game in games.tolist():
            if seed[game] is not None:
                gymnasium.Env.reset(self.envs[game], seed=whole_number(seed[game], "a seed"))
                self._seeds.forget(game)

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
            self._games.reply_with(lambda moves, seed: move(board_of(moves), seed))

    def _infos(self, present: Flags) -> Infos:
        masks = self._games.masks()
        moves: NDArray[Any] = self._games.moves()
        if not present.all():
            moves = moves.astype(object)
            masks[~present], moves[~present] = 0, None
        flags = {"_action_mask": present.copy(), "_moves": present.copy()}
        return {"action_mask": masks, "moves": moves} | flags

    def _final_infos(self, ended: Flags) -> Infos:
        last = np.full(self.num_envs, None, object)
        last[ended] = np.fromiter(self._games.planes()[ended], object)
        flags = {"_final_obs": ended.copy(), "_final_info": ended.copy()}
        return {"final_obs": last, "final_info": self._infos(ended)} | flags


def column_for(game: int, action: Any) -> int:
    """However far off the board an action is, it fits the kernel's word."""
    return min(max(whole_number(action, f"the action for game {game}"), -1), COLUMNS)


@lru_cache(2**14)
def board_of(moves: str) -> Board:
    """A game's board of the step before is usually remembered."""
    return board_of(moves[:-1]).play(int(moves[-1]) - 1) if moves else Board()


class GameView(gymnasium.Env):  # type: ignore[misc]
    """One game of a block, as `envs.envs` lists them. It can be played alone too."""

    metadata = FourInARowEnv.metadata

    def __init__(self, block: FourInARowVectorEnv, game: int) -> None:
        self._block, self._game = block, game
        self.observation_space, self.render_mode = block.single_observation_space, block.render_mode

    @cached_property
    def action_space(self) -> Any:
        return gymnasium.spaces.Discrete(COLUMNS)

    @cached_property
    def spec(self) -> Any:
        return gymnasium.spec("FourInARow-v0")

    def action_masks(self) -> Any:
        return self._observe()[1]["action_mask"].view(np.bool_)

    def render(self) -> str | None:
        return str(board_of(self._observe()[1]["moves"])) if self.render_mode else None

    def reset(self, *, seed: int | None = None, options: object = None) -> tuple[Any, Infos]:
        self._block._reset(np.array([self._game]), [seed] * self._block.num_envs)  # noqa: SLF001
        return self._observe()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, Infos]:
        reward, terminated = self._block._step_alone(self._game, action)  # noqa: SLF001
        observation, info = self._observe()
        return observation, reward, terminated, False, info

    def _observe(self) -> tuple[Any, Infos]:
        games, one = self._block._games, slice(self._game, self._game + 1)  # noqa: SLF001
        info = {"action_mask": games.masks(one)[0], "moves": games.moves(one).item()}
        return games.planes(one)[0], info


def make_vector_env(
    num_envs: int,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    sync_options: dict[str, Any] | None = None,
    **options: Any,
) -> VectorEnv:
    """Wrappers, a time limit or a list of frames need Gymnasium's loop over single games."""
    needs_loop = max_episode_steps is not None or options.get("render_mode") == "ansi_list"
    if not (needs_loop or sync_options):
        return FourInARowVectorEnv(num_envs, autoreset_mode=autoreset_mode, **options)
    options |= {"max_episode_steps": max_episode_steps, "disable_env_checker": disable_env_checker}
    options |= sync_options or {}
    vector_kwargs = {"autoreset_mode": autoreset_mode} | options.pop("vector_kwargs", {})
    return gymnasium.make_vec("FourInARow-v0", num_envs, "sync", vector_kwargs, **options)
