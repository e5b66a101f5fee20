"""How a command gives up."""

WRONG = 1
BAD_INPUT = 2
SEARCH_LIMIT = 3
INTERRUPTED = 130


class Failure(Exception):
    """A message for standard error, and the exit status."""

    def __init__(self, message: str, status: int = BAD_INPUT) -> None:
        super().__init__(message)
        self.status = status
