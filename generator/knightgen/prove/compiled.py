"""The kernel, the description and the puzzle's hint, compiled together by Numba."""

from typing import Any, cast

import numba
import numpy as np

from knightgen.model.evaluator import Evaluator, within
from knightgen.prove.kernel import Integers, Search, searcher
from knightgen.referee.episodes import Episode

# The kernel allocates nothing, so arrays need no reference counts, which would cost more than it.
_helper = numba.njit(_nrt=False, no_cpython_wrapper=True, no_cfunc_wrapper=True, forceinline=True)


def compiled_search(evaluator: Evaluator, episode: Episode) -> Search:
    scope: dict[str, Any] = {"within": _helper(within)}
    exec(evaluator.turn_source, scope)
    search = searcher(evaluator.layout, _helper(scope["turn"]), _helper(episode.hint), _helper)
    array = numba.int64[::1]
    signature = numba.void(
        array, array, array, array, array, numba.int64, numba.int64, numba.boolean
    )
    compiled: Search = numba.njit(signature, nogil=True, _nrt=False, no_cfunc_wrapper=True)(search)
    return compiled


def zeros(size: int) -> Integers:
    return cast(Integers, np.zeros(size, np.int64))
