"""The error that a user's input can cause, and those of a service that a client calls."""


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


class ServiceError(Exception):
    """A refusal, a job that did not succeed, or no answer. `code` is the API's, or one of docs/python.md."""

    def __init__(
        self,
        message: str,
        code: str = "",
        field: str | None = None,
        status: int | None = None,
        request_id: str | None = None,
        job_id: str | None = None,
    ) -> None:
        super().__init__(message)
        self.code, self.field, self.status, self.request_id, self.job_id = code, field, status, request_id, job_id


class ServiceInputError(ServiceError, InputError):
    """The input was at fault, so `except InputError` serves here as it does without a service."""
