// Shadows of the Knight, Episode 2: find one coordinate, then the other.
//
// A jump cuts the building halfway between its two ends. WARMER keeps the
// side jumped towards, COLDER the other side, and SAME the cut itself.
// Each jump is aimed so that its cut halves the candidates on the axis
// being searched.

import Foundation

func readInts() -> [Int] {
    (readLine() ?? "").split(separator: " ").compactMap { Int($0) }
}

func main() {
    let setup = (1...3).flatMap { _ in readInts() }
    let width = setup[0]
    let height = setup[1]
    var x = setup[3]
    var y = setup[4]

    // Search the longer axis first.
    var vertical = height > width && width > 1

    let firstSize: Int
    let secondSize: Int
    if vertical {
        firstSize = height
        secondSize = width
    } else {
        firstSize = width
        secondSize = height
    }

    // Find the largest power of two that fits in the second axis.
    let coarsePower: Int
    if secondSize >= 2048 {
        coarsePower = 2048
    } else if secondSize >= 256 {
        coarsePower = 256
    } else if secondSize >= 32 {
        coarsePower = 32
    } else {
        coarsePower = 4
    }

    let power: Int
    if secondSize >= 4 * coarsePower {
        power = 4 * coarsePower
    } else if secondSize >= 2 * coarsePower {
        power = 2 * coarsePower
    } else {
        power = coarsePower
    }

    // Well above that power, a wall would cost the simple rule a jump, so the
    // second axis is searched with quarter turns. They need a second row or
    // column.
    let turnBudget: Int
    if 3 * secondSize > 4 * power + 2 && firstSize > 1 {
        turnBudget = power
    } else {
        turnBudget = 0
    }

    // The candidates on the axis being searched, ends included.
    var low = 0
    var high = firstSize - 1

    // The last jump: twice the place of its cut, and its direction along the
    // axis, which is 0 if it made no cut.
    var twiceCut = 0
    var heading = 0

    // Once the first axis is solved, the row or column that holds the bomb.
    var firstSolved = false
    var bombLine = 0

    // With quarter turns, a cut leaves fewer candidates than this on each
    // side.
    var budget = 0

    // Whether the last jump tried a candidate itself.
    var landing = false

    while let hint = readLine() {
        // Which side of the last cut is the bomb on?
        let side: Int
        if hint == "WARMER" {
            side = heading
        } else if hint == "COLDER" {
            side = -heading
        } else {
            side = 0
        }

        // Keep the candidates on that side.
        let keptLow: Int
        let keptHigh: Int
        if landing {
            keptLow = high
            keptHigh = high
        } else if heading == 0 {
            keptLow = low
            keptHigh = high
        } else if side > 0 {
            keptLow = max(low, twiceCut / 2 + 1)
            keptHigh = high
        } else if side < 0 {
            keptLow = low
            keptHigh = min(high, (twiceCut - 1) / 2)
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
        let along: Int
        let across: Int
        let wall: Int
        if vertical {
            along = y
            across = x
            wall = height - 1
        } else {
            along = x
            across = y
            wall = width - 1
        }

        let span = high - low

        // The simple rule. Candidates against a wall cannot be mirrored from far
        // away, so cut at a depth from which the next jump can halve them.
        let gap: Int
        if low == 0 {
            gap = along
        } else {
            gap = wall - along
        }

        let depth: Int
        if gap <= span && span <= 2 {
            depth = span - gap
        } else {
            depth = 2 * (gap / 4)
        }

        // With the whole axis open, go to its centre. Against a wall, go to that
        // depth. Otherwise mirror across the candidates, one short if that lets
        // SAME happen.
        let aim: Int
        if span == wall && wall <= 2 {
            aim = wall - along
        } else if span == wall && 2 * along <= wall {
            aim = (wall + 1) / 2
        } else if span == wall {
            aim = wall / 2
        } else if low == 0 {
            aim = depth
        } else if high == wall {
            aim = wall - depth
        } else if low + high < 2 * along {
            aim = low + high - along + span % 2
        } else {
            aim = low + high - along - span % 2
        }

        // Stay inside the building, and never jump in place.
        let clamped = max(0, min(wall, aim))

        let probe: Int
        if clamped != along {
            probe = clamped
        } else if 2 * along < wall {
            probe = along + 1
        } else {
            probe = along - 1
        }

        // The quarter turn. Any jump that keeps its distance to a point of the
        // bomb's line cuts that line there. Pick the point near the middle and, if
        // the budget allows, such that our two offsets from it differ.
        let offLine = abs(across - bombLine)
        let middle = (low + high) / 2

        let cut: Int
        if (along + middle + offLine) % 2 != 0 {
            cut = middle
        } else if middle < low + budget - 1 {
            cut = middle + 1
        } else if middle > high - budget + 1 {
            cut = middle - 1
        } else {
            cut = middle
        }

        let offCut = abs(along - cut)

        // The end of the candidates nearer a wall, and the way in from it.
        let outerEnd: Int
        let inward: Int
        if 2 * cut < wall {
            outerEnd = low
            inward = 1
        } else {
            outerEnd = high
            inward = -1
        }

        // A quarter turn swaps the two offsets. Land on the wall's side if that
        // fits.
        let wallSide = cut - inward * offLine

        let turnAlong: Int
        if wallSide >= 0 && wallSide <= wall {
            turnAlong = wallSide
        } else {
            turnAlong = cut + inward * offLine
        }

        let turnAcross: Int
        if 2 * bombLine < firstSize {
            turnAcross = bombLine + offCut
        } else {
            turnAcross = bombLine - offCut
        }

        // A mirror jump makes the same cut. See which of the two fits the
        // building.
        let fitsAlong = turnAlong >= 0 && turnAlong <= wall
        let fitsAcross = turnAcross >= 0 && turnAcross < firstSize
        let mirror = 2 * cut - along
        let canTurn = fitsAlong && fitsAcross && turnAlong != along
        let canMirror = offCut > 0 && mirror >= 0 && mirror <= wall

        // If neither does, regroup on the bomb's line, two thirds of the way in.
        let regroup = outerEnd + 2 * inward * ((span + 2) / 3)

        // With at most two candidates left, try them in turn.
        landing = firstSolved && span <= 1

        // Choose the jump.
        let toAlong: Int
        let toAcross: Int
        let cuts: Bool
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

        print(x, y)
        fflush(nil)
    }
}

main()

// Generated by knightgen; checksum a219efb3a546.
