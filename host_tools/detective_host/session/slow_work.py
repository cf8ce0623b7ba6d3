"""Results that take too long to work out between a key and its frame, such as par or a proof."""

from collections.abc import Callable, Hashable, Iterator
from typing import Any, TypeVar

_Result = TypeVar("_Result")
_RESULTS_KEPT = 64


class SlowWork:
    """A screen asks, and gets None until `step` has been called often enough."""

    def __init__(self) -> None:
        self._results: dict[Hashable, Any] = {}
        self._wanted: dict[Hashable, Iterator[Any]] = {}

    @property
    def is_wanted(self) -> bool:
        return bool(self._wanted)

    def result(self, work: Callable[..., _Result], *given: Hashable) -> _Result | None:
        return self.in_steps(_in_one_step, work, *given)

    def known(self, work: Callable[..., _Result], *given: Hashable) -> _Result | None:
        """What `result` has given already. It asks for nothing."""
        result: _Result | None = self._results.get((_in_one_step, (work, *given)))
        return result

    def in_steps(
        self, work: Callable[..., Iterator[_Result | None]], *given: Hashable
    ) -> _Result | None:
        """`work` yields None wherever it can pause, and then its result."""
        key = work, given
        if key not in self._results and key not in self._wanted:
            self._wanted[key] = work(*given)
        result: _Result | None = self._results.get(key)
        return result

    def step(self) -> bool:
        """Of what was asked for last. True if that is now done."""
        key = next(reversed(self._wanted))
        if (result := next(self._wanted[key])) is None:
            return False
        del self._wanted[key]
        self._results = dict(list(self._results.items())[-_RESULTS_KEPT:]) | {key: result}
        return True


def _in_one_step(work: Callable[..., Any], *given: Hashable) -> Iterator[Any]:
    yield work(*given)
