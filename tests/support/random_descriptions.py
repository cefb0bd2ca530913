"""Seeded descriptions that compute nonsense, safely, and show all of it in their jumps."""

import json
from random import Random

from knightgen.referee.episodes import EPISODES

# Every name holds at most this, in size, so that no expression can overflow.
LIMIT = 10_000


class Writer:
    def __init__(self, seed, words):
        self.chance, self.words = Random(seed), words
        self.numbers, self.conditions = ["w", "h", "n", "x", "y"], []

    def number(self, depth, names):
        """Text, and a bound on its size."""
        chance = self.chance
        if depth == 0 or chance.random() < 0.15:
            return (
                (chance.choice(names), LIMIT)
                if chance.random() < 0.7
                else (str(chance.randint(-3, 9)), 9)
            )
        (a, a_most), (b, b_most) = self.number(depth - 1, names), self.number(depth - 1, names)
        divisor = chance.randint(1, 9)
        options = [
            (f"({a} + {b})", a_most + b_most),
            (f"({a} - {b})", a_most + b_most),
            (f"({a} * {b})", a_most * b_most),
            (f"(-{a})", a_most),
            (f"(abs({a}) // {divisor})", a_most),
            (f"(max({a}, 0) % {divisor})", divisor),
            (f"min({a}, {b})", max(a_most, b_most)),
            (f"max({a}, {b})", max(a_most, b_most)),
        ]
        return chance.choice([option for option in options if option[1] < 10**9])

    def bounded(self, names):
        text, most = self.number(3, names)
        return text if most <= LIMIT else f"abs({text}) % 199 - 99"

    def condition(self, depth, numbers, conditions):
        chance = self.chance
        if depth == 0 or chance.random() < 0.3:
            if chance.random() < 0.3:
                return chance.choice([*conditions, *conditions, "True", "False"])
            left, right = (self.number(chance.randint(0, 2), numbers)[0] for _ in range(2))
            return f"{left} {chance.choice(['==', '!=', '<', '<=', '>', '>='])} {right}"
        a, b = (self.condition(depth - 1, numbers, conditions) for _ in range(2))
        return chance.choice([f"({a} and {b})", f"({a} or {b})", f"(not {a})"])

    def step(self, kind, old, new):
        """A table that may change the `old` names, and gives each `new` one a value."""
        chance = self.chance

        def value(name):
            numbers, conditions = (
                [each for each in names if each == name or each not in old]
                for names in (self.numbers, self.conditions)
            )
            return (
                self.condition(2, numbers, conditions) if name[0] == "c" else self.bounded(numbers)
            )

        lines = [f"[[{kind}]]"]
        count = chance.randint(1, 4)
        for number in range(count):
            lines.append(f"[[{kind}.cases]]")
            if number < count - 1 or (not new and chance.random() < 0.5):
                test = chance.choice(["has", "is", "when", "both"]) if kind == "step" else "when"
                if test in ("has", "both"):
                    lines.append(f'has = "{chance.choice("".join(self.words))}"')
                if test == "is":
                    lines.append(f'is = "{chance.choice(self.words)}"')
                if test in ("when", "both"):
                    lines.append(f'when = "{self.condition(2, self.numbers, self.conditions)}"')
            names = [*new, *(name for name in old if number == 0 or chance.random() < 0.6)]
            lines.append(f"set = {{ {', '.join(f'{n} = {json.dumps(value(n))}' for n in names)} }}")
        for name in new:
            (self.conditions if name[0] == "c" else self.numbers).append(name)
        return "\n".join(lines)

    def names(self, label, least):
        return [
            f"{self.chance.choice('vvc')}{label}_{n}" for n in range(self.chance.randint(least, 2))
        ]


def random_description(seed, steps=8, inside="9973", episode=1):
    """`inside` bounds the answers. Its jumps depend on every name."""
    writer = Writer(seed, EPISODES[episode].words)
    parts = [
        f'episode = {episode}\nsetup = ["w h", "n", "x y"]\nanswer = ["x", "y"]\n'
        f'hint = {{ name = "hint", words = {json.dumps(writer.words)} }}'
    ]
    parts += [writer.step("once", [], writer.names(f"s{n}", 1)) for n in range(steps // 2)]
    unset = [*writer.numbers[5:], *writer.conditions, "n"]
    for number in range(steps):
        old = [unset.pop(0) for _ in range(min(len(unset), writer.chance.randint(0, 2)))]
        parts.append(writer.step("step", old, writer.names(f"t{number}", 0 if old else 1)))

    terms = list(writer.numbers)
    for name in writer.conditions:
        cases = (
            f'{{ when = "{name}", set = {{ as_{name} = "7" }} }}, {{ set = {{ as_{name} = "0" }} }}'
        )
        parts.append(f"[[step]]\ncases = [{cases}]")
        terms.append(f"as_{name}")
    total = "1"
    for number, term in enumerate(terms):
        parts.append(f'[[step]]\nset = {{ sum{number} = "abs({total} * 31 + {term}) % 999983" }}')
        total = f"sum{number}"
    parts.append(f'[[step]]\nset = {{ x = "{total} % {inside}", y = "{total} // 7 % {inside}" }}')
    return "\n\n".join(parts)
