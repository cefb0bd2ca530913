# Shadows of the Knight, Episode 2: find one coordinate, then the other.
#
# A jump cuts the building halfway between its two ends. WARMER keeps the
# side jumped towards, COLDER the other side, and SAME the cut itself.
# Each jump is aimed so that its cut halves the candidates on the axis
# being searched.

import sys

width, height = map(int, input().split())
input()  # jumps: not needed
x, y = map(int, input().split())

# Search the longer axis first.
vertical = height > width and width > 1

if vertical:
    first_size = height
    second_size = width
else:
    first_size = width
    second_size = height

# Find the largest power of two that fits in the second axis.
if second_size >= 2048:
    coarse_power = 2048
elif second_size >= 256:
    coarse_power = 256
elif second_size >= 32:
    coarse_power = 32
else:
    coarse_power = 4

if second_size >= 4 * coarse_power:
    power = 4 * coarse_power
elif second_size >= 2 * coarse_power:
    power = 2 * coarse_power
else:
    power = coarse_power

# Well above that power, a wall would cost the simple rule a jump, so the
# second axis is searched with quarter turns. They need a second row or
# column.
if 3 * second_size > 4 * power + 2 and first_size > 1:
    turn_budget = power
else:
    turn_budget = 0

# The candidates on the axis being searched, ends included.
low = 0
high = first_size - 1

# The last jump: twice the place of its cut, and its direction along the
# axis, which is 0 if it made no cut.
twice_cut = 0
heading = 0

# Once the first axis is solved, the row or column that holds the bomb.
first_solved = False
bomb_line = 0

# With quarter turns, a cut leaves fewer candidates than this on each
# side.
budget = 0

# Whether the last jump tried a candidate itself.
landing = False

for hint in map(str.strip, sys.stdin):
    # Which side of the last cut is the bomb on?
    if hint == "WARMER":
        side = heading
    elif hint == "COLDER":
        side = -heading
    else:
        side = 0

    # Keep the candidates on that side.
    if landing:
        kept_low = kept_high = high
    elif heading == 0:
        kept_low = low
        kept_high = high
    elif side > 0:
        kept_low = max(low, twice_cut // 2 + 1)
        kept_high = high
    elif side < 0:
        kept_low = low
        kept_high = min(high, (twice_cut - 1) // 2)
    else:
        kept_low = kept_high = twice_cut // 2

    # With the first axis solved, start the second from where we stand.
    if not first_solved and kept_low == kept_high:
        first_solved = True
        bomb_line = kept_low
        vertical = not vertical
        low = 0
        high = second_size - 1
        budget = turn_budget
    elif heading == 0:
        low = kept_low
        high = kept_high
    else:
        low = kept_low
        high = kept_high
        budget //= 2

    # Where we stand, along the axis and across it, and the axis's far wall.
    if vertical:
        along = y
        across = x
        wall = height - 1
    else:
        along = x
        across = y
        wall = width - 1

    span = high - low

    # The simple rule. Candidates against a wall cannot be mirrored from far
    # away, so cut at a depth from which the next jump can halve them.
    if low == 0:
        gap = along
    else:
        gap = wall - along

    if gap <= span and span <= 2:
        depth = span - gap
    else:
        depth = 2 * (gap // 4)

    # With the whole axis open, go to its centre. Against a wall, go to that
    # depth. Otherwise mirror across the candidates, one short if that lets
    # SAME happen.
    if span == wall and wall <= 2:
        aim = wall - along
    elif span == wall and 2 * along <= wall:
        aim = (wall + 1) // 2
    elif span == wall:
        aim = wall // 2
    elif low == 0:
        aim = depth
    elif high == wall:
        aim = wall - depth
    elif low + high < 2 * along:
        aim = low + high - along + span % 2
    else:
        aim = low + high - along - span % 2

    # Stay inside the building, and never jump in place.
    clamped = max(0, min(wall, aim))

    if clamped != along:
        probe = clamped
    elif 2 * along < wall:
        probe = along + 1
    else:
        probe = along - 1

    # The quarter turn. Any jump that keeps its distance to a point of the
    # bomb's line cuts that line there. Pick the point near the middle and, if
    # the budget allows, such that our two offsets from it differ.
    off_line = abs(across - bomb_line)
    middle = (low + high) // 2

    if (along + middle + off_line) % 2 != 0:
        cut = middle
    elif middle < low + budget - 1:
        cut = middle + 1
    elif middle > high - budget + 1:
        cut = middle - 1
    else:
        cut = middle

    off_cut = abs(along - cut)

    # The end of the candidates nearer a wall, and the way in from it.
    if 2 * cut < wall:
        outer_end = low
        inward = 1
    else:
        outer_end = high
        inward = -1

    # A quarter turn swaps the two offsets. Land on the wall's side if that
    # fits.
    wall_side = cut - inward * off_line

    if wall_side >= 0 and wall_side <= wall:
        turn_along = wall_side
    else:
        turn_along = cut + inward * off_line

    if 2 * bomb_line < first_size:
        turn_across = bomb_line + off_cut
    else:
        turn_across = bomb_line - off_cut

    # A mirror jump makes the same cut. See which of the two fits the
    # building.
    fits_along = turn_along >= 0 and turn_along <= wall
    fits_across = turn_across >= 0 and turn_across < first_size
    mirror = 2 * cut - along
    can_turn = fits_along and fits_across and turn_along != along
    can_mirror = off_cut > 0 and mirror >= 0 and mirror <= wall

    # If neither does, regroup on the bomb's line, two thirds of the way in.
    regroup = outer_end + 2 * inward * ((span + 2) // 3)

    # With at most two candidates left, try them in turn.
    landing = first_solved and span <= 1

    # Choose the jump.
    if landing:
        to_along = low
        to_across = bomb_line
        cuts = False
    elif budget == 0:
        to_along = probe
        to_across = across
        cuts = True
    elif can_turn and (off_line < off_cut or not can_mirror):
        to_along = turn_along
        to_across = turn_across
        cuts = True
    elif can_mirror:
        to_along = mirror
        to_across = across
        cuts = True
    else:
        to_along = max(0, min(wall, regroup))
        to_across = bomb_line
        cuts = False

    # Remember the cut, to read the next hint by.
    if budget == 0:
        twice_cut = along + probe
    else:
        twice_cut = 2 * cut

    if not cuts:
        heading = 0
    elif to_along > along:
        heading = 1
    else:
        heading = -1

    # Back to columns and rows.
    if vertical:
        x = to_across
        y = to_along
    else:
        x = to_along
        y = to_across

    print(x, y, flush=True)

# Generated by knightgen; checksum ffe85031c67e.
