// Shadows of the Knight, Episode 2: find one coordinate, then the other.
//
// A jump cuts the building halfway between its two ends. WARMER keeps the
// side jumped towards, COLDER the other side, and SAME the cut itself.
// Each jump is aimed so that its cut halves the candidates on the axis
// being searched.

package main

import (
	"fmt"
)

func min(a, b int) int {
	if a < b {
		return a
	}
	return b
}

func max(a, b int) int {
	if a > b {
		return a
	}
	return b
}

func abs(a int) int {
	if a < 0 {
		return -a
	}
	return a
}

func main() {
	var width, height, jumps, x, y int
	fmt.Scan(&width, &height, &jumps, &x, &y)

	// Search the longer axis first.
	vertical := height > width && width > 1

	var firstSize, secondSize int
	if vertical {
		firstSize = height
		secondSize = width
	} else {
		firstSize = width
		secondSize = height
	}

	// Find the largest power of two that fits in the second axis.
	var coarsePower int
	if secondSize >= 2048 {
		coarsePower = 2048
	} else if secondSize >= 256 {
		coarsePower = 256
	} else if secondSize >= 32 {
		coarsePower = 32
	} else {
		coarsePower = 4
	}

	var power int
	if secondSize >= 4*coarsePower {
		power = 4 * coarsePower
	} else if secondSize >= 2*coarsePower {
		power = 2 * coarsePower
	} else {
		power = coarsePower
	}

	// Well above that power, a wall would cost the simple rule a jump, so the
	// second axis is searched with quarter turns. They need a second row or
	// column.
	var turnBudget int
	if 3*secondSize > 4*power+2 && firstSize > 1 {
		turnBudget = power
	} else {
		turnBudget = 0
	}

	// The candidates on the axis being searched, ends included.
	low := 0
	high := firstSize - 1

	// The last jump: twice the place of its cut, and its direction along the
	// axis, which is 0 if it made no cut.
	twiceCut := 0
	heading := 0

	// Once the first axis is solved, the row or column that holds the bomb.
	firstSolved := false
	bombLine := 0

	// With quarter turns, a cut leaves fewer candidates than this on each
	// side.
	budget := 0

	// Whether the last jump tried a candidate itself.
	landing := false

	for {
		var hint string
		if _, err := fmt.Scan(&hint); err != nil {
			return
		}

		// Which side of the last cut is the bomb on?
		var side int
		if hint == "WARMER" {
			side = heading
		} else if hint == "COLDER" {
			side = -heading
		} else {
			side = 0
		}

		// Keep the candidates on that side.
		var keptLow, keptHigh int
		if landing {
			keptLow = high
			keptHigh = high
		} else if heading == 0 {
			keptLow = low
			keptHigh = high
		} else if side > 0 {
			keptLow = max(low, twiceCut/2+1)
			keptHigh = high
		} else if side < 0 {
			keptLow = low
			keptHigh = min(high, (twiceCut-1)/2)
		} else {
			keptLow = twiceCut / 2
			keptHigh = twiceCut / 2
		}

		// With the first axis solved, start the second from where we stand.
		if !firstSolved && keptLow == keptHigh {
			firstSolved = true
			bombLine = keptLow
			vertical = !vertical
			low = 0
			high = secondSize - 1
			budget = turnBudget
		} else if heading == 0 {
			low = keptLow
			high = keptHigh
		} else {
			low = keptLow
			high = keptHigh
			budget /= 2
		}

		// Where we stand, along the axis and across it, and the axis's far wall.
		var along, across, wall int
		if vertical {
			along = y
			across = x
			wall = height - 1
		} else {
			along = x
			across = y
			wall = width - 1
		}

		span := high - low

		// The simple rule. Candidates against a wall cannot be mirrored from far
		// away, so cut at a depth from which the next jump can halve them.
		var gap int
		if low == 0 {
			gap = along
		} else {
			gap = wall - along
		}

		var depth int
		if gap <= span && span <= 2 {
			depth = span - gap
		} else {
			depth = 2 * (gap / 4)
		}

		// With the whole axis open, go to its centre. Against a wall, go to that
		// depth. Otherwise mirror across the candidates, one short if that lets
		// SAME happen.
		var aim int
		if span == wall && wall <= 2 {
			aim = wall - along
		} else if span == wall && 2*along <= wall {
			aim = (wall + 1) / 2
		} else if span == wall {
			aim = wall / 2
		} else if low == 0 {
			aim = depth
		} else if high == wall {
			aim = wall - depth
		} else if low+high < 2*along {
			aim = low + high - along + span%2
		} else {
			aim = low + high - along - span%2
		}

		// Stay inside the building, and never jump in place.
		clamped := max(0, min(wall, aim))

		var probe int
		if clamped != along {
			probe = clamped
		} else if 2*along < wall {
			probe = along + 1
		} else {
			probe = along - 1
		}

		// The quarter turn. Any jump that keeps its distance to a point of the
		// bomb's line cuts that line there. Pick the point near the middle and, if
		// the budget allows, such that our two offsets from it differ.
		offLine := abs(across - bombLine)
		middle := (low + high) / 2

		var cut int
		if (along+middle+offLine)%2 != 0 {
			cut = middle
		} else if middle < low+budget-1 {
			cut = middle + 1
		} else if middle > high-budget+1 {
			cut = middle - 1
		} else {
			cut = middle
		}

		offCut := abs(along - cut)

		// The end of the candidates nearer a wall, and the way in from it.
		var outerEnd, inward int
		if 2*cut < wall {
			outerEnd = low
			inward = 1
		} else {
			outerEnd = high
			inward = -1
		}

		// A quarter turn swaps the two offsets. Land on the wall's side if that
		// fits.
		wallSide := cut - inward*offLine

		var turnAlong int
		if wallSide >= 0 && wallSide <= wall {
			turnAlong = wallSide
		} else {
			turnAlong = cut + inward*offLine
		}

		var turnAcross int
		if 2*bombLine < firstSize {
			turnAcross = bombLine + offCut
		} else {
			turnAcross = bombLine - offCut
		}

		// A mirror jump makes the same cut. See which of the two fits the
		// building.
		fitsAlong := turnAlong >= 0 && turnAlong <= wall
		fitsAcross := turnAcross >= 0 && turnAcross < firstSize
		mirror := 2*cut - along
		canTurn := fitsAlong && fitsAcross && turnAlong != along
		canMirror := offCut > 0 && mirror >= 0 && mirror <= wall

		// If neither does, regroup on the bomb's line, two thirds of the way in.
		regroup := outerEnd + 2*inward*((span+2)/3)

		// With at most two candidates left, try them in turn.
		landing = firstSolved && span <= 1

		// Choose the jump.
		var toAlong, toAcross int
		var cuts bool
		if landing {
			toAlong = low
			toAcross = bombLine
			cuts = false
		} else if budget == 0 {
			toAlong = probe
			toAcross = across
			cuts = true
		} else if canTurn && (offLine < offCut || !canMirror) {
			toAlong = turnAlong
			toAcross = turnAcross
			cuts = true
		} else if canMirror {
			toAlong = mirror
			toAcross = across
			cuts = true
		} else {
			toAlong = max(0, min(wall, regroup))
			toAcross = bombLine
			cuts = false
		}

		// Remember the cut, to read the next hint by.
		if budget == 0 {
			twiceCut = along + probe
		} else {
			twiceCut = 2 * cut
		}

		if !cuts {
			heading = 0
		} else if toAlong > along {
			heading = 1
		} else {
			heading = -1
		}

		// Back to columns and rows.
		if vertical {
			x = toAcross
			y = toAlong
		} else {
			x = toAlong
			y = toAcross
		}

		fmt.Println(x, y)
	}
}

// Generated by knightgen; checksum cc2040d4aacf.
