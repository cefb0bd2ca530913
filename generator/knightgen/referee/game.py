"""One game: the hints, the jumps and the end."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import NamedTuple

from knightgen.errors import counted
from knightgen.referee.cases import Building, Case
from knightgen.referee.episodes import NO_WINDOW, Episode
from knightgen.referee.limit import jumps_to_search
from knightgen.referee.region import Box, HalfPlane, Region
from knightgen.referee.rules import Loss, Point, Verdict


class Transcript(NamedTuple):
    """A game that has been played. A last hint may have no jump; `stderr` is by turn, from 0."""

    case: Case
    bomb: Point
    verdict: Verdict
    message: str
    hints: list[str]
    jumps: list[Point]
    seconds: list[float]
    stderr: Mapping[int, str]
    spare_lines: bool = False


class Knowledge(NamedTuple):
    """What a player could know on hearing a hint, standing at `here`."""

    here: Point
    planes: list[HalfPlane]
    region: Region


def whole(building: Building) -> Region:
    """Every window of a building."""
    return Region((Box(0, 0, building.width - 1, building.height - 1),))


def knowledge(episode: Episode, transcript: Transcript) -> Iterator[Knowledge]:
    """The windows still possible at each turn."""
    building = transcript.case.building
    region, last = whole(building), NO_WINDOW
    for hint, here in zip(transcript.hints, (building.start, *transcript.jumps), strict=False):
        planes = episode.planes(hint, last, here)
        region, last = region.cut(planes, here), here
        yield Knowledge(here, planes, region)


def outcomes(episode: Episode, region: Region, last: Point, here: Point) -> list[Region]:
    """The region after a jump that misses, for each hint that could follow."""
    parts = (region.cut(episode.planes(word, last, here), here) for word in episode.words)
    return [part for part in parts if part.size]


class Game:
    """Call `hint`, then `jump`, until `jump` returns True or raises `Loss`."""

    def __init__(self, episode: Episode, case: Case) -> None:
        self.episode, self.case, self.bomb = episode, case, case.bomb
        self.hints: list[str] = []
        self.jumps: list[Point] = []
        self._last, self._here = NO_WINDOW, case.building.start
        if case.behaviour == "worst":
            self._region = whole(case.building)
            self._chance = Random(str(case))
            self._hide()

    def setup(self) -> str:
        """The lines that come before the first hint."""
        width, height, jumps, x, y = self.case.building
        return f"{width} {height}\n{jumps}\n{x} {y}\n"

    def hint(self) -> str:
        episode = self.episode
        word = episode.words[episode.hint(*self._last, *self._here, *self.bomb)]
        self.hints.append(word)
        return word

    def jump(self, window: Point) -> bool:
        """Whether this jump wins."""
        building = self.case.building
        self.jumps.append(window)
        if not building.holds(window):
            x, y = (f"{n}..." if abs(n) >= 10**9 else n for n in window)
            raise Loss(
                "out-of-bounds",
                f"jumped to '{x} {y}', outside the building: "
                f"X is 0..{building.width - 1} and Y is 0..{building.height - 1}",
            )
        self._last, self._here = self._here, window
        if self.case.behaviour == "worst":
            self._hide()
        elif self.case.behaviour == "moves" and window == self.bomb:
            self._dodge()
        if window == self.bomb:
            return True
        if len(self.jumps) == building.jumps:
            raise Loss(
                "out-of-jumps", f"had not found the bomb after {counted(building.jumps, 'jump')}"
            )
        return False

    def transcript(self, loss: Loss | None = None) -> Transcript:
        """The record so far. The worst bomb is given as the fixed one that plays the same."""
        case = self.case
        if case.behaviour == "worst":
            case = Case(case.building, self.bomb)
        verdict, message = (loss.verdict, loss.message) if loss else ("won", "")
        if loss and verdict != "out-of-jumps":
            message = f"on turn {len(self.hints)}, {message}"
        return Transcript(case, self.bomb, verdict, message, self.hints, self.jumps, [], {})

    def _hide(self) -> None:
        """Move the bomb to the hardest part that fits every hint so far."""
        if parts := outcomes(self.episode, self._region, self._last, self._here):
            self._chance.shuffle(parts)
            # A direction narrows both axes at once, so only the longer side costs jumps.
            by_side = self.episode.number == 1
            self._region = max(parts, key=lambda p: p.bounds.longer_side if by_side else p.size)
            self.bomb = self._region.central_window()

    def _dodge(self) -> None:
        """The site's rule is unknown, so go only where a bisection has a jump to spare."""
        *_, known = knowledge(self.episode, self.transcript())
        jumps_left = self.case.building.jumps - len(self.jumps)
        parts = outcomes(self.episode, known.region, self._last, self._here)
        if fair := [part for part in parts if jumps_to_search(part.bounds) < jumps_left]:
            self.bomb = max(fair, key=lambda part: part.size).central_window()
