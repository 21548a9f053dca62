"""The two ways in which a server can fail a bot."""


class JoinError(Exception):
    """Trying again would not help. `code` is the server's, if it refused."""

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        self.code = code


class Unavailable(Exception):
    """Worth trying again, after `wait` seconds if the server said how long."""

    def __init__(self, message: str, wait: float | None = None) -> None:
        super().__init__(message)
        self.wait = wait
