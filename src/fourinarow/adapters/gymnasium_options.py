"""Keep `make_vec`'s `wrappers` and `vector_kwargs` working beside a vector entry point."""

from typing import Any


class RegisteredOptions(dict[str, Any]):
    """The `kwargs` that the environment is registered with.

    Unless it is given a mode, Gymnasium picks the vector entry point and then refuses both
    arguments. It has no hook for that choice, but it does offer each argument to `pop` on a copy of
    these options, the mode first. So they are taken here, and reach the entry point as
    `sync_options`.
    """

    has_mode = True

    def pop(self, key: str, default: Any = None) -> Any:
        value = super().pop(key, default)
        if key == "vectorization_mode":
            self.has_mode = value is not None
        elif key in ("wrappers", "vector_kwargs") and value and not self.has_mode:
            self.setdefault("sync_options", {})[key] = value
            return ()
        return value
