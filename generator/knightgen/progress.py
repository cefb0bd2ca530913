"""How long jobs say how far they are."""

from collections.abc import Callable

# Called with what is being done, how much is done, and of how much.
Progress = Callable[[str, float, float], None]


def silent(task: str, done: float, total: float) -> None:
    """Show no progress."""
