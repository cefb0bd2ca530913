"""The games of a default check."""

from collections.abc import Iterator

from knightgen.referee.cases import (
    Building,
    Case,
    is_numeric,
    named,
    parse_building,
    parse_case,
    visible_tests,
)
from knightgen.referee.episodes import Episode

# Sure wins that a generated program must not miss. The site asks less of a player.
_EDGES = {
    1: (
        "14 14 3 7 7 7 0",
        "2 1 2 0 0 1 0",
        "1 2 2 0 1 0 0",
        "8192 1 13 0 0 8191 0",
        "10000 10000 14 0 0 9999 9999",
        "10000 10000 14 9999 9999 0 0",
    ),
    2: (
        "1 5 4 0 0 0 4",
        "2 5 6 1 4 0 0",
        "10000 5 20 0 4 9999 0",
        "10000 10000 27 0 0 9999 9999",
        "10000 10000 27 9999 9999 0 0",
    ),
}


def site_suite(episode: Episode) -> list[Case]:
    """The visible tests, then variants like the hidden validators."""
    tests = visible_tests(episode)
    return [*tests, *(variant for test in tests for variant in _variants(test, episode))]


def edge_cases(episode: Episode) -> list[Case]:
    """The smallest, the largest and the tightest buildings."""
    return [parse_case(numbers, episode) for numbers in _EDGES[episode.number]]


def _variants(test: Case, episode: Episode) -> Iterator[Case]:
    """A test turned round, made a window taller, and with its axes swapped.

    Tower needs luck, so these keep the bomb as far from the start and the far wall as it was.
    Every usual bisection that wins a test then wins its variants.
    """
    (width, height, jumps, x, y), (bomb_x, bomb_y) = test.building, test.bomb
    changes = {
        "mirrored": (
            Building(width, height, jumps, width - 1 - x, height - 1 - y),
            (width - 1 - bomb_x, height - 1 - bomb_y),
        ),
        "nudged": (Building(width, height + 1, jumps, x, y + 1), (bomb_x, bomb_y + 1)),
        "swapped": (Building(height, width, jumps, y, x), (bomb_y, bomb_x)),
    }
    for change, (building, bomb) in changes.items():
        if building.height >= episode.min_height and (building, bomb) != test[:2]:
            yield Case(building, bomb, f"{test.name} {change}", test.behaviour)


def chosen_case(text: str, episode: Episode) -> Case:
    """What `--case` stands for."""
    return parse_case(text, episode) if is_numeric(text) else named(text, site_suite(episode))


def chosen_building(text: str, episode: Episode) -> tuple[str, Building]:
    """What `--case` stands for where every bomb is played, with its label."""
    if is_numeric(text):
        building = parse_building(text, episode)
        return str(building), building
    test = named(text, site_suite(episode))
    return test.name, test.building
