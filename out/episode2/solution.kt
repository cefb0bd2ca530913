// Shadows of the Knight, Episode 2: find one coordinate, then the other.
//
// A jump cuts the building halfway between its two ends. WARMER keeps the
// side jumped towards, COLDER the other side, and SAME the cut itself.
// Each jump is aimed so that its cut halves the candidates on the axis
// being searched.

import kotlin.math.abs

fun readInts() = readLine()!!.split(" ").map(String::toInt)

fun main() {
    val (width, height) = readInts()
    readInts() // jumps: not needed
    var (x, y) = readInts()

    // Search the longer axis first.
    var vertical = height > width && width > 1

    val firstSize: Int
    val secondSize: Int
    if (vertical) {
        firstSize = height
        secondSize = width
    } else {
        firstSize = width
        secondSize = height
    }

    // Find the largest power of two that fits in the second axis.
    val coarsePower = when {
        secondSize >= 2048 -> 2048
        secondSize >= 256 -> 256
        secondSize >= 32 -> 32
        else -> 4
    }

    val power = when {
        secondSize >= 4 * coarsePower -> 4 * coarsePower
        secondSize >= 2 * coarsePower -> 2 * coarsePower
        else -> coarsePower
    }

    // Well above that power, a wall would cost the simple rule a jump, so the
    // second axis is searched with quarter turns. They need a second row or
    // column.
    val turnBudget = when {
        3 * secondSize > 4 * power + 2 && firstSize > 1 -> power
        else -> 0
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

    for (hint in generateSequence(::readLine)) {
        // Which side of the last cut is the bomb on?
        val side = when {
            hint == "WARMER" -> heading
            hint == "COLDER" -> -heading
            else -> 0
        }

        // Keep the candidates on that side.
        val keptLow: Int
        val keptHigh: Int
        if (landing) {
            keptLow = high
            keptHigh = high
        } else if (heading == 0) {
            keptLow = low
            keptHigh = high
        } else if (side > 0) {
            keptLow = maxOf(low, twiceCut / 2 + 1)
            keptHigh = high
        } else if (side < 0) {
            keptLow = low
            keptHigh = minOf(high, (twiceCut - 1) / 2)
        } else {
            keptLow = twiceCut / 2
            keptHigh = twiceCut / 2
        }

        // With the first axis solved, start the second from where we stand.
        if (!firstSolved && keptLow == keptHigh) {
            firstSolved = true
            bombLine = keptLow
            vertical = !vertical
            low = 0
            high = secondSize - 1
            budget = turnBudget
        } else if (heading == 0) {
            low = keptLow
            high = keptHigh
        } else {
            low = keptLow
            high = keptHigh
            budget /= 2
        }

        // Where we stand, along the axis and across it, and the axis's far wall.
        val along: Int
        val across: Int
        val wall: Int
        if (vertical) {
            along = y
            across = x
            wall = height - 1
        } else {
            along = x
            across = y
            wall = width - 1
        }

        val span = high - low

        // The simple rule. Candidates against a wall cannot be mirrored from far
        // away, so cut at a depth from which the next jump can halve them.
        val gap = when {
            low == 0 -> along
            else -> wall - along
        }

        val depth = when {
            gap <= span && span <= 2 -> span - gap
            else -> 2 * (gap / 4)
        }

        // With the whole axis open, go to its centre. Against a wall, go to that
        // depth. Otherwise mirror across the candidates, one short if that lets
        // SAME happen.
        val aim = when {
            span == wall && wall <= 2 -> wall - along
            span == wall && 2 * along <= wall -> (wall + 1) / 2
            span == wall -> wall / 2
            low == 0 -> depth
            high == wall -> wall - depth
            low + high < 2 * along -> low + high - along + span % 2
            else -> low + high - along - span % 2
        }

        // Stay inside the building, and never jump in place.
        val clamped = maxOf(0, minOf(wall, aim))

        val probe = when {
            clamped != along -> clamped
            2 * along < wall -> along + 1
            else -> along - 1
        }

        // The quarter turn. Any jump that keeps its distance to a point of the
        // bomb's line cuts that line there. Pick the point near the middle and, if
        // the budget allows, such that our two offsets from it differ.
        val offLine = abs(across - bombLine)
        val middle = (low + high) / 2

        val cut = when {
            (along + middle + offLine) % 2 != 0 -> middle
            middle < low + budget - 1 -> middle + 1
            middle > high - budget + 1 -> middle - 1
            else -> middle
        }

        val offCut = abs(along - cut)

        // The end of the candidates nearer a wall, and the way in from it.
        val outerEnd: Int
        val inward: Int
        if (2 * cut < wall) {
            outerEnd = low
            inward = 1
        } else {
            outerEnd = high
            inward = -1
        }

        // A quarter turn swaps the two offsets. Land on the wall's side if that
        // fits.
        val wallSide = cut - inward * offLine

        val turnAlong = when {
            wallSide >= 0 && wallSide <= wall -> wallSide
            else -> cut + inward * offLine
        }

        val turnAcross = when {
            2 * bombLine < firstSize -> bombLine + offCut
            else -> bombLine - offCut
        }

        // A mirror jump makes the same cut. See which of the two fits the
        // building.
        val fitsAlong = turnAlong >= 0 && turnAlong <= wall
        val fitsAcross = turnAcross >= 0 && turnAcross < firstSize
        val mirror = 2 * cut - along
        val canTurn = fitsAlong && fitsAcross && turnAlong != along
        val canMirror = offCut > 0 && mirror >= 0 && mirror <= wall

        // If neither does, regroup on the bomb's line, two thirds of the way in.
        val regroup = outerEnd + 2 * inward * ((span + 2) / 3)

        // With at most two candidates left, try them in turn.
        landing = firstSolved && span <= 1

        // Choose the jump.
        val toAlong: Int
        val toAcross: Int
        val cuts: Boolean
        if (landing) {
            toAlong = low
            toAcross = bombLine
            cuts = false
        } else if (budget == 0) {
            toAlong = probe
            toAcross = across
            cuts = true
        } else if (canTurn && (offLine < offCut || !canMirror)) {
            toAlong = turnAlong
            toAcross = turnAcross
            cuts = true
        } else if (canMirror) {
            toAlong = mirror
            toAcross = across
            cuts = true
        } else {
            toAlong = maxOf(0, minOf(wall, regroup))
            toAcross = bombLine
            cuts = false
        }

        // Remember the cut, to read the next hint by.
        if (budget == 0) {
            twiceCut = along + probe
        } else {
            twiceCut = 2 * cut
        }

        if (!cuts) {
            heading = 0
        } else if (toAlong > along) {
            heading = 1
        } else {
            heading = -1
        }

        // Back to columns and rows.
        if (vertical) {
            x = toAcross
            y = toAlong
        } else {
            x = toAlong
            y = toAcross
        }

        println("$x $y")
    }
}

// Generated by knightgen; checksum 9483ba2a7494.
