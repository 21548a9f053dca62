"""pgx's side of benchmarks.vector, which runs this in an environment that has pgx and NumPy alone.

Usage: python pgx_peer.py ACTIONS.npy
For each line of input, "round" or "disc", it plays all the actions and prints the CPU seconds.
"""

import sys
import time
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import pgx


def main() -> None:
    actions = [jnp.asarray(row) for row in np.load(sys.argv[1])]
    env, key = pgx.make("connect_four"), jax.random.key(0)
    fresh = jax.vmap(env.init)(jax.random.split(key, len(actions[0])))
    drop = jax.vmap(env.step)

    def restarted(before: Any, after: Any) -> Any:
        def pick(new: Any, old: Any) -> Any:
            return jnp.where(before.terminated.reshape(-1, *[1] * (new.ndim - 1)), new, old)

        return jax.tree.map(pick, fresh, after)

    def play_disc(state: Any, action: Any, key: Any) -> tuple[Any, Any]:
        return restarted(state, drop(state, action)), key

    def reply(state: Any, middle: Any, key: Any) -> tuple[Any, Any]:
        key, dice = jax.random.split(key)
        # One draw a game, which is cheaper than jax.random.categorical's seven.
        counts = middle.legal_action_mask.cumsum(axis=1)
        draw = jax.random.uniform(dice, (len(counts), 1)) * counts[:, -1:]
        after = drop(middle, (counts <= draw).sum(axis=1))
        return restarted(state, after.replace(rewards=middle.rewards + after.rewards)), key

    first_half, second_half = jax.jit(drop), jax.jit(reply)

    def play_round(state: Any, action: Any, key: Any) -> Any:
        """XLA runs the halves faster when it compiles them apart."""
        return second_half(state, first_half(state, action), key)

    steps = {"disc": jax.jit(play_disc), "round": play_round}
    for line in sys.stdin:
        step, state, began = steps[line.strip()], fresh, time.process_time()
        for action in actions:
            state, key = step(state, action, key)
        jax.block_until_ready(state)
        print(time.process_time() - began, flush=True)


if __name__ == "__main__":
    main()
