"""The kernel, the description and the puzzle's hint, compiled together by Numba."""

from collections.abc import Callable
from inspect import signature
from typing import Any, cast

import numba
import numpy as np

from knightgen.model.evaluator import Evaluator, within
from knightgen.prove.kernel import Integers, Search, searcher
from knightgen.referee.episodes import Episode

# The kernel allocates nothing, so arrays need no reference counts, which would cost more than it.
_ALLOCATES_NOTHING = {"_nrt": False, "no_cfunc_wrapper": True}


def compiled_search(evaluator: Evaluator, episode: Episode) -> Search:
    scope: dict[str, Any] = {"within": _inlined(within), "Memory": Integers}
    for name, source in evaluator.turn_sources.items():
        exec(source, scope)
        scope[name] = _inlined(scope[name])
    search = searcher(evaluator.layout, scope["turn"], _inlined(episode.hint), _inlined)
    return cast(Search, _compiled(search, nogil=True))


def zeros(size: int) -> Integers:
    return cast(Integers, np.zeros(size, np.int64))


def _inlined(function: Callable[..., Any]) -> Any:
    return _compiled(function, no_cpython_wrapper=True, forceinline=True)


def _compiled(function: Callable[..., Any], **options: bool) -> Any:
    """Without a signature, Numba would compile a function again for each literal it is given."""
    types = {int: numba.int64, bool: numba.boolean, Integers: numba.int64[::1]}
    parameters = tuple(types[each.annotation] for each in signature(function).parameters.values())
    return numba.njit([parameters], **_ALLOCATES_NOTHING, **options)(function)
