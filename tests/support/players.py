"""Players' programs: a correct one, into which a fault is planted."""

import re
from textwrap import indent

PINNED = """\
if "L" not in hint and "R" not in hint: left = right = x
if "U" not in hint and "D" not in hint: top = bottom = y
"""
BOUNDS = """\
if "L" in hint: right = x - 1
if "R" in hint: left = x + 1
if "U" in hint: bottom = y - 1
if "D" in hint: top = y + 1
"""
MIDDLE = "x, y = (left + right) // 2, (top + bottom) // 2\n"
BISECTION = BOUNDS + PINNED + MIDDLE
TEXTBOOK = BOUNDS + MIDDLE
SIGNS = 'dx, dy = ("R" in hint) - ("L" in hint), ("D" in hint) - ("U" in hint)\n'
# It steps off a window that it would stick at, and so passes the site's tests.
KEEPS_VISITED = (
    re.sub(r" [-+] 1", "", BOUNDS)
    + PINNED
    + MIDDLE
    + SIGNS
    + "x, y = x + dx * (x == from_x), y + dy * (y == from_y)\n"
)


def python_player(answer="print(x, y)", search=BISECTION, before=""):
    """Like the site's stub, it loops for ever and dies at the end of input."""
    turn = indent(f"hint = input()\nturn += 1\nfrom_x, from_y = x, y\n{search}\n{answer}", "    ")
    return f"""\
import os, sys, time
w, h = map(int, input().split())
n = int(input())
x, y = map(int, input().split())
left, right, top, bottom, turn = 0, w - 1, 0, h - 1, 0
{before}
while True:
{turn}
"""


def c_player(answer='printf("%d %d\\n", x, y);'):
    return f"""\
#include <stdio.h>
#include <string.h>
int main(void) {{
    int w, h, n, x, y;
    char hint[4];
    scanf("%d%d%d%d%d", &w, &h, &n, &x, &y);
    int left = 0, right = w - 1, top = 0, bottom = h - 1;
    for (;;) {{
        scanf("%s", hint);
        if (!strchr(hint, 'R')) right = x - !!strchr(hint, 'L');
        if (!strchr(hint, 'L')) left = x + !!strchr(hint, 'R');
        if (!strchr(hint, 'D')) bottom = y - !!strchr(hint, 'U');
        if (!strchr(hint, 'U')) top = y + !!strchr(hint, 'D');
        x = (left + right) / 2;
        y = (top + bottom) / 2;
        {answer}
    }}
}}
"""
