"""How any part of the server says no."""


class Refusal(Exception):
    """Becomes a JSON answer with this status, whose `detail` is a sentence for the player."""

    def __init__(self, status: int, detail: str, retry_after: int | None = None) -> None:
        super().__init__(detail)
        self.status = status
        self.detail = detail
        self.retry_after = retry_after
