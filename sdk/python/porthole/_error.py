"""The one exception."""

from typing import Any

from .types import ActResult, Candidate, ErrorDetails, Failure


class PortholeError(Exception):
    """A call that was refused, or a step that failed. Branch on its code."""

    code: str
    message: str
    hint: str
    """What to do next."""
    retryable: bool
    """Whether the same call may succeed later. It is never true once a step's input has reached the page."""
    details: ErrorDetails
    candidates: list[Candidate]
    """The elements that may have been meant."""
    result: ActResult | None
    """For a step that failed: what it did, and what changed."""

    def __init__(self, error: dict[str, Any], result: dict[str, Any] | None = None) -> None:
        super().__init__(error, result)
        failure = Failure(error)
        self.code, self.message, self.hint = failure.code, failure.message, failure.hint
        self.retryable, self.details, self.candidates = failure.retryable, failure.details, failure.details.candidates
        self.result = None if result is None else ActResult(result)

    def __str__(self) -> str:
        return f"{self.code}: {self.message}" + (f". {self.hint}" if self.hint else "")
