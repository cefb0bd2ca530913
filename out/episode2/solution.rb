# Shadows of the Knight, Episode 2: find one coordinate, then the other.
#
# A jump cuts the building halfway between its two ends. WARMER keeps the
# side jumped towards, COLDER the other side, and SAME the cut itself.
# Each jump is aimed so that its cut halves the candidates on the axis
# being searched.

$stdout.sync = true

width, height = gets.split.map(&:to_i)
gets # jumps: not needed
x, y = gets.split.map(&:to_i)

# Search the longer axis first.
vertical = height > width && width > 1

if vertical
  first_size = height
  second_size = width
else
  first_size = width
  second_size = height
end

# Find the largest power of two that fits in the second axis.
if second_size >= 2048
  coarse_power = 2048
elsif second_size >= 256
  coarse_power = 256
elsif second_size >= 32
  coarse_power = 32
else
  coarse_power = 4
end

if second_size >= 4 * coarse_power
  power = 4 * coarse_power
elsif second_size >= 2 * coarse_power
  power = 2 * coarse_power
else
  power = coarse_power
end

# Well above that power, a wall would cost the simple rule a jump, so the
# second axis is searched with quarter turns. They need a second row or
# column.
if 3 * second_size > 4 * power + 2 && first_size > 1
  turn_budget = power
else
  turn_budget = 0
end

# The candidates on the axis being searched, ends included.
low = 0
high = first_size - 1

# The last jump: twice the place of its cut, and its direction along the
# axis, which is 0 if it made no cut.
twice_cut = 0
heading = 0

# Once the first axis is solved, the row or column that holds the bomb.
first_solved = false
bomb_line = 0

# With quarter turns, a cut leaves fewer candidates than this on each
# side.
budget = 0

# Whether the last jump tried a candidate itself.
landing = false

while (hint = gets&.chomp)
  # Which side of the last cut is the bomb on?
  if hint == 'WARMER'
    side = heading
  elsif hint == 'COLDER'
    side = -heading
  else
    side = 0
  end

  # Keep the candidates on that side.
  if landing
    kept_low = kept_high = high
  elsif heading == 0
    kept_low = low
    kept_high = high
  elsif side > 0
    kept_low = [low, twice_cut / 2 + 1].max
    kept_high = high
  elsif side < 0
    kept_low = low
    kept_high = [high, (twice_cut - 1) / 2].min
  else
    kept_low = kept_high = twice_cut / 2
  end

  # With the first axis solved, start the second from where we stand.
  if !first_solved && kept_low == kept_high
    first_solved = true
    bomb_line = kept_low
    vertical = !vertical
    low = 0
    high = second_size - 1
    budget = turn_budget
  elsif heading == 0
    low = kept_low
    high = kept_high
  else
    low = kept_low
    high = kept_high
    budget /= 2
  end

  # Where we stand, along the axis and across it, and the axis's far wall.
  if vertical
    along = y
    across = x
    wall = height - 1
  else
    along = x
    across = y
    wall = width - 1
  end

  span = high - low

  # The simple rule. Candidates against a wall cannot be mirrored from far
  # away, so cut at a depth from which the next jump can halve them.
  if low == 0
    gap = along
  else
    gap = wall - along
  end

  if gap <= span && span <= 2
    depth = span - gap
  else
    depth = 2 * (gap / 4)
  end

  # With the whole axis open, go to its centre. Against a wall, go to that
  # depth. Otherwise mirror across the candidates, one short if that lets
  # SAME happen.
  if span == wall && wall <= 2
    aim = wall - along
  elsif span == wall && 2 * along <= wall
    aim = (wall + 1) / 2
  elsif span == wall
    aim = wall / 2
  elsif low == 0
    aim = depth
  elsif high == wall
    aim = wall - depth
  elsif low + high < 2 * along
    aim = low + high - along + span % 2
  else
    aim = low + high - along - span % 2
  end

  # Stay inside the building, and never jump in place.
  clamped = [0, [wall, aim].min].max

  if clamped != along
    probe = clamped
  elsif 2 * along < wall
    probe = along + 1
  else
    probe = along - 1
  end

  # The quarter turn. Any jump that keeps its distance to a point of the
  # bomb's line cuts that line there. Pick the point near the middle and, if
  # the budget allows, such that our two offsets from it differ.
  off_line = (across - bomb_line).abs
  middle = (low + high) / 2

  if (along + middle + off_line) % 2 != 0
    cut = middle
  elsif middle < low + budget - 1
    cut = middle + 1
  elsif middle > high - budget + 1
    cut = middle - 1
  else
    cut = middle
  end

  off_cut = (along - cut).abs

  # The end of the candidates nearer a wall, and the way in from it.
  if 2 * cut < wall
    outer_end = low
    inward = 1
  else
    outer_end = high
    inward = -1
  end

  # A quarter turn swaps the two offsets. Land on the wall's side if that
  # fits.
  wall_side = cut - inward * off_line

  if wall_side >= 0 && wall_side <= wall
    turn_along = wall_side
  else
    turn_along = cut + inward * off_line
  end

  if 2 * bomb_line < first_size
    turn_across = bomb_line + off_cut
  else
    turn_across = bomb_line - off_cut
  end

  # A mirror jump makes the same cut. See which of the two fits the
  # building.
  fits_along = turn_along >= 0 && turn_along <= wall
  fits_across = turn_across >= 0 && turn_across < first_size
  mirror = 2 * cut - along
  can_turn = fits_along && fits_across && turn_along != along
  can_mirror = off_cut > 0 && mirror >= 0 && mirror <= wall

  # If neither does, regroup on the bomb's line, two thirds of the way in.
  regroup = outer_end + 2 * inward * ((span + 2) / 3)

  # With at most two candidates left, try them in turn.
  landing = first_solved && span <= 1

  # Choose the jump.
  if landing
    to_along = low
    to_across = bomb_line
    cuts = false
  elsif budget == 0
    to_along = probe
    to_across = across
    cuts = true
  elsif can_turn && (off_line < off_cut || !can_mirror)
    to_along = turn_along
    to_across = turn_across
    cuts = true
  elsif can_mirror
    to_along = mirror
    to_across = across
    cuts = true
  else
    to_along = [0, [wall, regroup].min].max
    to_across = bomb_line
    cuts = false
  end

  # Remember the cut, to read the next hint by.
  if budget == 0
    twice_cut = along + probe
  else
    twice_cut = 2 * cut
  end

  if !cuts
    heading = 0
  elsif to_along > along
    heading = 1
  else
    heading = -1
  end

  # Back to columns and rows.
  if vertical
    x = to_across
    y = to_along
  else
    x = to_along
    y = to_across
  end

  puts "#{x} #{y}"
end

# Generated by knightgen; checksum 0f23d04df80c.
