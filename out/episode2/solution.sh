#!/bin/bash
# Shadows of the Knight, Episode 2: find one coordinate, then the other.
#
# A jump cuts the building halfway between its two ends. WARMER keeps the
# side jumped towards, COLDER the other side, and SAME the cut itself.
# Each jump is aimed so that its cut halves the candidates on the axis
# being searched.

read -r width height
read -r _
read -r x y

# Search the longer axis first.
vertical=$(( height > width && width > 1 ))

if (( vertical )); then
  first_size=$height
  second_size=$width
else
  first_size=$width
  second_size=$height
fi

# Find the largest power of two that fits in the second axis.
if (( second_size >= 2048 )); then
  coarse_power=2048
elif (( second_size >= 256 )); then
  coarse_power=256
elif (( second_size >= 32 )); then
  coarse_power=32
else
  coarse_power=4
fi

if (( second_size >= 4 * coarse_power )); then
  power=$(( 4 * coarse_power ))
elif (( second_size >= 2 * coarse_power )); then
  power=$(( 2 * coarse_power ))
else
  power=$coarse_power
fi

# Well above that power, a wall would cost the simple rule a jump, so the
# second axis is searched with quarter turns. They need a second row or
# column.
if (( 3 * second_size > 4 * power + 2 && first_size > 1 )); then
  turn_budget=$power
else
  turn_budget=0
fi

# The candidates on the axis being searched, ends included.
low=0
high=$(( first_size - 1 ))

# The last jump: twice the place of its cut, and its direction along the
# axis, which is 0 if it made no cut.
twice_cut=0
heading=0

# Once the first axis is solved, the row or column that holds the bomb.
first_solved=0
bomb_line=0

# With quarter turns, a cut leaves fewer candidates than this on each
# side.
budget=0

# Whether the last jump tried a candidate itself.
landing=0

while read -r hint; do
  # Which side of the last cut is the bomb on?
  if [[ $hint == WARMER ]]; then
    side=$heading
  elif [[ $hint == COLDER ]]; then
    side=$(( -heading ))
  else
    side=0
  fi

  # Keep the candidates on that side.
  if (( landing )); then
    kept_low=$high
    kept_high=$high
  elif (( heading == 0 )); then
    kept_low=$low
    kept_high=$high
  elif (( side > 0 )); then
    kept_low=$(( low > twice_cut / 2 + 1 ? low : twice_cut / 2 + 1 ))
    kept_high=$high
  elif (( side < 0 )); then
    kept_low=$low
    kept_high=$(( high < (twice_cut - 1) / 2 ? high : (twice_cut - 1) / 2 ))
  else
    kept_low=$(( twice_cut / 2 ))
    kept_high=$(( twice_cut / 2 ))
  fi

  # With the first axis solved, start the second from where we stand.
  if (( !first_solved && kept_low == kept_high )); then
    first_solved=1
    bomb_line=$kept_low
    vertical=$(( !vertical ))
    low=0
    high=$(( second_size - 1 ))
    budget=$turn_budget
  elif (( heading == 0 )); then
    low=$kept_low
    high=$kept_high
  else
    low=$kept_low
    high=$kept_high
    budget=$(( budget / 2 ))
  fi

  # Where we stand, along the axis and across it, and the axis's far wall.
  if (( vertical )); then
    along=$y
    across=$x
    wall=$(( height - 1 ))
  else
    along=$x
    across=$y
    wall=$(( width - 1 ))
  fi

  span=$(( high - low ))

  # The simple rule. Candidates against a wall cannot be mirrored from far
  # away, so cut at a depth from which the next jump can halve them.
  if (( low == 0 )); then
    gap=$along
  else
    gap=$(( wall - along ))
  fi

  if (( gap <= span && span <= 2 )); then
    depth=$(( span - gap ))
  else
    depth=$(( 2 * (gap / 4) ))
  fi

  # With the whole axis open, go to its centre. Against a wall, go to that
  # depth. Otherwise mirror across the candidates, one short if that lets
  # SAME happen.
  if (( span == wall && wall <= 2 )); then
    aim=$(( wall - along ))
  elif (( span == wall && 2 * along <= wall )); then
    aim=$(( (wall + 1) / 2 ))
  elif (( span == wall )); then
    aim=$(( wall / 2 ))
  elif (( low == 0 )); then
    aim=$depth
  elif (( high == wall )); then
    aim=$(( wall - depth ))
  elif (( low + high < 2 * along )); then
    aim=$(( low + high - along + span % 2 ))
  else
    aim=$(( low + high - along - span % 2 ))
  fi

  # Stay inside the building, and never jump in place.
  clamped=$(( 0 > (wall < aim ? wall : aim) ? 0 : (wall < aim ? wall : aim) ))

  if (( clamped != along )); then
    probe=$clamped
  elif (( 2 * along < wall )); then
    probe=$(( along + 1 ))
  else
    probe=$(( along - 1 ))
  fi

  # The quarter turn. Any jump that keeps its distance to a point of the
  # bomb's line cuts that line there. Pick the point near the middle and, if
  # the budget allows, such that our two offsets from it differ.
  off_line=$(( across - bomb_line < 0 ? -(across - bomb_line) : across - bomb_line ))
  middle=$(( (low + high) / 2 ))

  if (( (along + middle + off_line) % 2 != 0 )); then
    cut=$middle
  elif (( middle < low + budget - 1 )); then
    cut=$(( middle + 1 ))
  elif (( middle > high - budget + 1 )); then
    cut=$(( middle - 1 ))
  else
    cut=$middle
  fi

  off_cut=$(( along - cut < 0 ? -(along - cut) : along - cut ))

  # The end of the candidates nearer a wall, and the way in from it.
  if (( 2 * cut < wall )); then
    outer_end=$low
    inward=1
  else
    outer_end=$high
    inward=-1
  fi

  # A quarter turn swaps the two offsets. Land on the wall's side if that
  # fits.
  wall_side=$(( cut - inward * off_line ))

  if (( wall_side >= 0 && wall_side <= wall )); then
    turn_along=$wall_side
  else
    turn_along=$(( cut + inward * off_line ))
  fi

  if (( 2 * bomb_line < first_size )); then
    turn_across=$(( bomb_line + off_cut ))
  else
    turn_across=$(( bomb_line - off_cut ))
  fi

  # A mirror jump makes the same cut. See which of the two fits the
  # building.
  fits_along=$(( turn_along >= 0 && turn_along <= wall ))
  fits_across=$(( turn_across >= 0 && turn_across < first_size ))
  mirror=$(( 2 * cut - along ))
  can_turn=$(( fits_along && fits_across && turn_along != along ))
  can_mirror=$(( off_cut > 0 && mirror >= 0 && mirror <= wall ))

  # If neither does, regroup on the bomb's line, two thirds of the way in.
  regroup=$(( outer_end + 2 * inward * ((span + 2) / 3) ))

  # With at most two candidates left, try them in turn.
  landing=$(( first_solved && span <= 1 ))

  # Choose the jump.
  if (( landing )); then
    to_along=$low
    to_across=$bomb_line
    cuts=0
  elif (( budget == 0 )); then
    to_along=$probe
    to_across=$across
    cuts=1
  elif (( can_turn && (off_line < off_cut || !can_mirror) )); then
    to_along=$turn_along
    to_across=$turn_across
    cuts=1
  elif (( can_mirror )); then
    to_along=$mirror
    to_across=$across
    cuts=1
  else
    to_along=$(( 0 > (wall < regroup ? wall : regroup) ? 0 : (wall < regroup ? wall : regroup) ))
    to_across=$bomb_line
    cuts=0
  fi

  # Remember the cut, to read the next hint by.
  if (( budget == 0 )); then
    twice_cut=$(( along + probe ))
  else
    twice_cut=$(( 2 * cut ))
  fi

  if (( !cuts )); then
    heading=0
  elif (( to_along > along )); then
    heading=1
  else
    heading=-1
  fi

  # Back to columns and rows.
  if (( vertical )); then
    x=$to_across
    y=$to_along
  else
    x=$to_along
    y=$to_across
  fi

  echo "$x $y"
done

# Generated by knightgen; checksum 0784e55338fd.
