"""A PettingZoo AEC environment that matches its `connect_four_v3`, step for step."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from ..kernel.sizes import CLASSIC, Size, size_named
from .planes import Planes, planes_space

__all__ = ["env", "raw_env"]

AGENTS = ("player_0", "player_1")


class raw_env(AECEnv):  # type: ignore[misc]
    """With no wrappers: an illegal move raises IllegalMoveError."""

    metadata: ClassVar = {
        "name": "fourinarow_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(self, render_mode: str | None = None, size: str | Size = CLASSIC) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise ValueError(f"the only render mode is 'ansi', not {render_mode!r}")
        self.render_mode, self.size = render_mode, size_named(size)
        self.possible_agents = list(AGENTS)
        self.action_spaces = {agent: spaces.Discrete(self.size.columns) for agent in AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                {
                    "observation": planes_space(self.size),
                    "action_mask": spaces.Box(0, 1, (self.size.columns,), np.int8),
                }
            )
            for agent in AGENTS
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        self._planes = Planes(self.size)
        self.agents = list(AGENTS)
        self.agent_selection = AGENTS[0]
        self.rewards = dict.fromkeys(AGENTS, 0)
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0)
        self.terminations = dict.fromkeys(AGENTS, False)
        self.truncations = dict.fromkeys(AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in AGENTS}

    def observe(self, agent: str) -> dict[str, Any]:
        mask = self._planes.mask()
        if agent != self.agent_selection:
            mask[:] = 0
        return {"observation": self._planes.seen_by(AGENTS.index(agent)), "action_mask": mask}

    def step(self, action: Any) -> None:
        mover = self.agent_selection
        if self.terminations[mover] or self.truncations[mover]:
            self._was_dead_step(action)
            return
        self._planes.play(action)
        board = self._planes.board
        self.agent_selection = AGENTS[len(board.moves) % 2]
        if board.is_over:
            self.terminations = dict.fromkeys(AGENTS, True)
            if board.winner:
                self.rewards[mover], self.rewards[self.agent_selection] = 1, -1
                self._accumulate_rewards()

    def render(self) -> str | None:
        return str(self._planes.board) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""


def env(render_mode: str | None = None, size: str | Size = CLASSIC) -> Any:
    """With PettingZoo's usual wrappers: an illegal move ends the game, with a reward of -1."""
    guarded = wrappers.TerminateIllegalWrapper(raw_env(render_mode, size), illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(guarded))
