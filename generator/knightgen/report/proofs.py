"""What `prove` found, as text and as JSON."""

import json
import shlex
from typing import Any

from typer import style

from knightgen.errors import counted
from knightgen.prove.prover import Misses, Proof
from knightgen.referee.cases import Case
from knightgen.referee.episodes import Episode
from knightgen.referee.limit import jumps_needed, most_bombs_found
from knightgen.referee.rules import MAX_JUMPS
from knightgen.report.text import columns, wrapped

_BAR_WIDTH = 30
_MOST_BARS = 32


def is_best_possible(proof: Proof) -> bool:
    """Whether an Episode 1 result meets the limit for every number of jumps."""
    building = proof.building
    return all(
        proof.found_within(jumps) == most_bombs_found(building, jumps)
        for jumps in range(1, jumps_needed(building) + 1)
    )


def passes(proof: Proof, episode: Episode) -> bool:
    """Whether it finds every bomb, and as many within N jumps as any strategy could."""
    return proof.finds_all and proof.won == (_limit(proof, episode) or proof.building.bombs)


def proofs_json(proofs: dict[str, Proof], episode: Episode) -> str:
    def missed(misses: Misses | None) -> dict[str, Any] | None:
        return misses and {"bombs": misses.bombs, "case": str(misses.example)}

    buildings = [
        {
            "case": str(proof.building),
            "name": None if name == str(proof.building) else name,
            "bombs": proof.building.bombs,
            "won": proof.won,
            "worst": proof.worst,
            "mean": proof.mean and round(proof.mean, 3),
            "histogram": proof.histogram,
            "worst_case": proof.slowest and str(proof.slowest),
            "limit": _limit(proof, episode),
            "optimal": is_best_possible(proof) if episode.number == 1 else None,
            "never_found": proof.unfound and {"case": str(proof.unfound.example)},
            "out_of_bounds": missed(proof.outside),
            "fault": proof.faulty and {**(missed(proof.faulty) or {}), "message": proof.fault},
        }
        for name, proof in proofs.items()
    ]
    return json.dumps({"episode": episode.number, "buildings": buildings})


def proofs_text(proofs: dict[str, Proof], episode: Episode, options: list[str]) -> str:
    """`options` are what `replay` needs to play the same description."""
    lines: list[str] = []
    for name, proof in proofs.items():
        title = name if name == str(proof.building) else f"{name} ({proof.building})"
        lines += [style(title, bold=True), *_histogram(proof, episode)]
        lines += [*wrapped("\n".join(_findings(proof, episode, options))), ""]
    rows = [["Building", "N", "Bombs", "Won", "Limit", "Worst", "Mean"]]
    rows += [
        [
            name,
            str(proof.building.jumps),
            f"{proof.building.bombs:,}",
            f"{proof.won:,}",
            f"{_limit(proof, episode) or 0:,}",
            str(proof.worst or "-"),
            f"{proof.mean:.3f}" if proof.mean else "-",
        ]
        for name, proof in proofs.items()
    ]
    if episode.number != 1:
        rows = [row[:4] + row[5:] for row in rows]
    heading, *body = columns(rows, right_aligned=range(1, 7))
    return "\n".join([*lines, style(heading, bold=True), *body])


def _limit(proof: Proof, episode: Episode) -> int | None:
    return most_bombs_found(proof.building, proof.building.jumps) if episode.number == 1 else None


def _histogram(proof: Proof, episode: Episode) -> list[str]:
    if not proof.histogram:
        return []
    slowest = max(proof.histogram)
    span = -(-slowest // _MOST_BARS)
    bars = {}
    for first in range(1, slowest + 1, span):
        last = min(first + span - 1, slowest)
        bars[first, last] = sum(proof.histogram.get(n, 0) for n in range(first, last + 1))
    rows, so_far = [["Jumps", "Bombs", "So far", "Limit", ""]], 0
    for (first, last), bombs in bars.items():
        if so_far := so_far + bombs:
            limit = most_bombs_found(proof.building, last)
            bar = "#" * -(-bombs * _BAR_WIDTH // max(bars.values()))
            label = str(first) if first == last else f"{first}-{last}"
            rows.append([label, f"{bombs:,}", f"{so_far:,}", f"{limit:,}", bar])
    if episode.number != 1:
        rows = [row[:3] + row[4:] for row in rows]
    return [f"  {line}" for line in columns(rows, right_aligned=range(len(rows[0]) - 1))]


def _findings(proof: Proof, episode: Episode, options: list[str]) -> list[str]:
    def replay(case: Case) -> str:
        # With more jumps the replay shows the whole search, where the puzzle allows that many.
        jumps = min(max(case.building.jumps, proof.worst or 0), MAX_JUMPS)
        numbers = str(case._replace(building=case.building._replace(jumps=jumps)))
        return f"$ {shlex.join(['knightgen', 'replay', *options, '--case', numbers])}"

    lines = []
    if episode.number == 1:
        meets = (
            "meets the limit for every" if is_best_possible(proof) else "misses the limit for some"
        )
        lines.append(f"This {meets} number of jumps.")
    if proof.faulty:
        lines.append(f"Evaluator fault on {counted(proof.faulty.bombs, 'bomb')}: {proof.fault}")
        lines.append(replay(proof.faulty.example))
    if proof.outside:
        lines.append(f"It jumps out of the building on {counted(proof.outside.bombs, 'bomb')}:")
        lines.append(replay(proof.outside.example))
    if proof.unfound:
        lines.append(f"It has not found this bomb after {proof.most_jumps:,} jumps:")
        lines.append(replay(proof.unfound.example))
    if proof.finds_all and proof.slowest:
        lines += ["A worst bomb:", replay(proof.slowest)]
    return lines
