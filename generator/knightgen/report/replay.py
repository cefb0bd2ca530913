"""One game, turn by turn, for a terminal."""

from itertools import zip_longest

from typer import style

from knightgen.checking.results import Result
from knightgen.errors import counted
from knightgen.referee.game import Knowledge, Transcript, knowledge
from knightgen.referee.region import Box
from knightgen.referee.rules import Point
from knightgen.report.summary import colour_of
from knightgen.report.text import harmless, toolchain_text, wrapped

_MAP_COLUMNS, _MAP_ROWS = 24, 6
_MARGIN = " " * (_MAP_COLUMNS + 4)
_MOST_STDERR_LINES = 8
_LEGEND = "Maps: @ here, X the jump, * the bomb, # still possible, . ruled out"


def replay(result: Result, game: Transcript) -> str:
    building, build = game.case.building, result.build
    diagnosis = result.diagnosis(game)
    lines = [
        style(f"{harmless(result.submission.title)} plays '{game.case.label}'", bold=True),
        f"Version {toolchain_text(build.version, build.pinned)}; "
        f"the site has {result.submission.language.manifest.site}",
        f"Building {building.width}x{building.height}, {building.jumps} jumps, "
        f"start {_text(building.start)}, bomb {_text(game.bomb)}"
        + (f" (it moved from {_text(game.case.bomb)})" if game.bomb != game.case.bomb else ""),
        _LEGEND,
    ]
    blamed = None if game.verdict == "won" else diagnosis.jump or len(game.hints)
    for turn, known in enumerate(knowledge(result.episode, game)):
        mark = f"<- {diagnosis.remark or game.verdict}" if turn + 1 == blamed else ""
        lines += ["", *_turn(game, turn, known, mark)]
    lines += ["", style(game.verdict, fg=colour_of(game.verdict), bold=True)]
    if game.verdict == "won":
        lines[-1] += f" in {counted(len(game.jumps), 'jump')}"
    else:
        lines += wrapped("\n".join([game.message, *diagnosis.sentences]))
    return "\n".join(lines)


def _turn(game: Transcript, turn: int, known: Knowledge, mark: str) -> list[str]:
    jump = game.jumps[turn] if turn < len(game.jumps) else None
    bounds = known.region.bounds
    facts = [
        style(f"Turn {turn + 1}", bold=True) + f"  {game.seconds[turn] * 1000:.1f} ms",
        f"Hint      {game.hints[turn]} at {_text(known.here)}",
        f"Possible  {known.region.size:,} in {bounds}",
        f"Jump      {_text(jump) if jump else 'none'}",
        *([style(mark, fg="red", bold=True)] if mark else []),
    ]
    marks = {"*": game.bomb, "@": known.here} | ({"X": jump} if jump else {})
    marks = {sign: point for sign, point in marks.items() if game.case.building.holds(point)}
    rows = zip_longest(_map(known, bounds, marks), facts, fillvalue="")
    lines = [f"  {row:{_MAP_COLUMNS}}  {fact}".rstrip() for row, fact in rows]
    if stderr := game.stderr.get(turn, "").rstrip():
        said = wrapped(stderr, indent=f"{_MARGIN}stderr    ")
        if len(said) > _MOST_STDERR_LINES:
            said[_MOST_STDERR_LINES // 2 : -_MOST_STDERR_LINES // 2] = [f"{_MARGIN}stderr    [...]"]
        lines += said
    return lines


def _map(known: Knowledge, bounds: Box, marks: dict[str, Point]) -> list[str]:
    """Zoomed to what is possible and the marks. A cell stands for one window or a block."""
    xs = [bounds.left, bounds.right, *(x for x, _ in marks.values())]
    ys = [bounds.top, bounds.bottom, *(y for _, y in marks.values())]
    view = Box(min(xs), min(ys), max(xs), max(ys))
    columns, rows = min(view.width, _MAP_COLUMNS), min(view.height, _MAP_ROWS)

    def cell(x: int, y: int) -> Point:
        return (x - view.left) * columns // view.width, (y - view.top) * rows // view.height

    grid = [["."] * columns for _ in range(rows)]
    for box in known.region.possible_boxes():
        (left, top), (right, bottom) = cell(box.left, box.top), cell(box.right, box.bottom)
        for row in grid[top : bottom + 1]:
            row[left : right + 1] = "#" * (right - left + 1)
    for sign, point in marks.items():
        column, row_number = cell(*point)
        grid[row_number][column] = sign
    return ["".join(row) for row in grid]


def _text(point: Point) -> str:
    return f"{point[0]} {point[1]}"
