-- Shadows of the Knight, Episode 2: find one coordinate, then the other.
--
-- A jump cuts the building halfway between its two ends. WARMER keeps the
-- side jumped towards, COLDER the other side, and SAME the cut itself.
-- Each jump is aimed so that its cut halves the candidates on the axis
-- being searched.

local width, height = io.read("n", "n", "l")
io.read("l") -- jumps: not needed
local x, y = io.read("n", "n", "l")

-- Search the longer axis first.
local vertical = height > width and width > 1

local first_size, second_size
if vertical then
  first_size = height
  second_size = width
else
  first_size = width
  second_size = height
end

-- Find the largest power of two that fits in the second axis.
local coarse_power
if second_size >= 2048 then
  coarse_power = 2048
elseif second_size >= 256 then
  coarse_power = 256
elseif second_size >= 32 then
  coarse_power = 32
else
  coarse_power = 4
end

local power
if second_size >= 4 * coarse_power then
  power = 4 * coarse_power
elseif second_size >= 2 * coarse_power then
  power = 2 * coarse_power
else
  power = coarse_power
end

-- Well above that power, a wall would cost the simple rule a jump, so the
-- second axis is searched with quarter turns. They need a second row or
-- column.
local turn_budget
if 3 * second_size > 4 * power + 2 and first_size > 1 then
  turn_budget = power
else
  turn_budget = 0
end

-- The candidates on the axis being searched, ends included.
local low = 0
local high = first_size - 1

-- The last jump: twice the place of its cut, and its direction along the
-- axis, which is 0 if it made no cut.
local twice_cut = 0
local heading = 0

-- Once the first axis is solved, the row or column that holds the bomb.
local first_solved = false
local bomb_line = 0

-- With quarter turns, a cut leaves fewer candidates than this on each
-- side.
local budget = 0

-- Whether the last jump tried a candidate itself.
local landing = false

for hint in io.lines() do
  -- Which side of the last cut is the bomb on?
  local side
  if hint == "WARMER" then
    side = heading
  elseif hint == "COLDER" then
    side = -heading
  else
    side = 0
  end

  -- Keep the candidates on that side.
  local kept_low, kept_high
  if landing then
    kept_low = high
    kept_high = high
  elseif heading == 0 then
    kept_low = low
    kept_high = high
  elseif side > 0 then
    kept_low = math.max(low, twice_cut // 2 + 1)
    kept_high = high
  elseif side < 0 then
    kept_low = low
    kept_high = math.min(high, (twice_cut - 1) // 2)
  else
    kept_low = twice_cut // 2
    kept_high = twice_cut // 2
  end

  -- With the first axis solved, start the second from where we stand.
  if not first_solved and kept_low == kept_high then
    first_solved = true
    bomb_line = kept_low
    vertical = not vertical
    low = 0
    high = second_size - 1
    budget = turn_budget
  elseif heading == 0 then
    low = kept_low
    high = kept_high
  else
    low = kept_low
    high = kept_high
    budget = budget // 2
  end

  -- Where we stand, along the axis and across it, and the axis's far wall.
  local along, across, wall
  if vertical then
    along = y
    across = x
    wall = height - 1
  else
    along = x
    across = y
    wall = width - 1
  end

  local span = high - low

  -- The simple rule. Candidates against a wall cannot be mirrored from far
  -- away, so cut at a depth from which the next jump can halve them.
  local gap
  if low == 0 then
    gap = along
  else
    gap = wall - along
  end

  local depth
  if gap <= span and span <= 2 then
    depth = span - gap
  else
    depth = 2 * (gap // 4)
  end

  -- With the whole axis open, go to its centre. Against a wall, go to that
  -- depth. Otherwise mirror across the candidates, one short if that lets
  -- SAME happen.
  local aim
  if span == wall and wall <= 2 then
    aim = wall - along
  elseif span == wall and 2 * along <= wall then
    aim = (wall + 1) // 2
  elseif span == wall then
    aim = wall // 2
  elseif low == 0 then
    aim = depth
  elseif high == wall then
    aim = wall - depth
  elseif low + high < 2 * along then
    aim = low + high - along + span % 2
  else
    aim = low + high - along - span % 2
  end

  -- Stay inside the building, and never jump in place.
  local clamped = math.max(0, math.min(wall, aim))

  local probe
  if clamped ~= along then
    probe = clamped
  elseif 2 * along < wall then
    probe = along + 1
  else
    probe = along - 1
  end

  -- The quarter turn. Any jump that keeps its distance to a point of the
  -- bomb's line cuts that line there. Pick the point near the middle and, if
  -- the budget allows, such that our two offsets from it differ.
  local off_line = math.abs(across - bomb_line)
  local middle = (low + high) // 2

  local cut
  if (along + middle + off_line) % 2 ~= 0 then
    cut = middle
  elseif middle < low + budget - 1 then
    cut = middle + 1
  elseif middle > high - budget + 1 then
    cut = middle - 1
  else
    cut = middle
  end

  local off_cut = math.abs(along - cut)

  -- The end of the candidates nearer a wall, and the way in from it.
  local outer_end, inward
  if 2 * cut < wall then
    outer_end = low
    inward = 1
  else
    outer_end = high
    inward = -1
  end

  -- A quarter turn swaps the two offsets. Land on the wall's side if that
  -- fits.
  local wall_side = cut - inward * off_line

  local turn_along
  if wall_side >= 0 and wall_side <= wall then
    turn_along = wall_side
  else
    turn_along = cut + inward * off_line
  end

  local turn_across
  if 2 * bomb_line < first_size then
    turn_across = bomb_line + off_cut
  else
    turn_across = bomb_line - off_cut
  end

  -- A mirror jump makes the same cut. See which of the two fits the
  -- building.
  local fits_along = turn_along >= 0 and turn_along <= wall
  local fits_across = turn_across >= 0 and turn_across < first_size
  local mirror = 2 * cut - along
  local can_turn = fits_along and fits_across and turn_along ~= along
  local can_mirror = off_cut > 0 and mirror >= 0 and mirror <= wall

  -- If neither does, regroup on the bomb's line, two thirds of the way in.
  local regroup = outer_end + 2 * inward * ((span + 2) // 3)

  -- With at most two candidates left, try them in turn.
  landing = first_solved and span <= 1

  -- Choose the jump.
  local to_along, to_across
  local cuts
  if landing then
    to_along = low
    to_across = bomb_line
    cuts = false
  elseif budget == 0 then
    to_along = probe
    to_across = across
    cuts = true
  elseif can_turn and (off_line < off_cut or not can_mirror) then
    to_along = turn_along
    to_across = turn_across
    cuts = true
  elseif can_mirror then
    to_along = mirror
    to_across = across
    cuts = true
  else
    to_along = math.max(0, math.min(wall, regroup))
    to_across = bomb_line
    cuts = false
  end

  -- Remember the cut, to read the next hint by.
  if budget == 0 then
    twice_cut = along + probe
  else
    twice_cut = 2 * cut
  end

  if not cuts then
    heading = 0
  elseif to_along > along then
    heading = 1
  else
    heading = -1
  end

  -- Back to columns and rows.
  if vertical then
    x = to_across
    y = to_along
  else
    x = to_along
    y = to_across
  end

  print(x .. " " .. y)
  io.flush()
end

-- Generated by knightgen; checksum 8a54840e3c97.
