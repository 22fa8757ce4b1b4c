"""The one error that a user's input can cause."""


class InputError(ValueError):
    """Input that cannot be used. The message says what was found, what is needed and what to change."""

    def __init__(self, message: str, *, code: str = "invalid_input", field: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.field = field


def limit_size(size: int, limit: int, what: str, field: str) -> None:
    if size > limit:
        message = f"{what} comes to {size:,}; the limit is {limit:,}. Ask for less, or split the request."
        raise InputError(message, code="too_large", field=field)
