// Shadows of the Knight, Episode 2: find one coordinate, then the other.
//
// A jump cuts the building halfway between its two ends. WARMER keeps the
// side jumped towards, COLDER the other side, and SAME the cut itself.
// Each jump is aimed so that its cut halves the candidates on the axis
// being searched.

import scala.io.Source

object Player {
  def main(args: Array[String]): Unit = {
    val lines = Source.stdin.getLines()
    val setup = Seq.fill(3)(lines.next()).flatMap(_.split(" ")).map(_.toInt)
    val width = setup(0)
    val height = setup(1)
    var x = setup(3)
    var y = setup(4)

    // Search the longer axis first.
    var vertical = height > width && width > 1

    val (firstSize, secondSize) =
      if (vertical) (height, width)
      else (width, height)

    // Find the largest power of two that fits in the second axis.
    val coarsePower =
      if (secondSize >= 2048) 2048
      else if (secondSize >= 256) 256
      else if (secondSize >= 32) 32
      else 4

    val power =
      if (secondSize >= 4 * coarsePower) 4 * coarsePower
      else if (secondSize >= 2 * coarsePower) 2 * coarsePower
      else coarsePower

    // Well above that power, a wall would cost the simple rule a jump, so the
    // second axis is searched with quarter turns. They need a second row or
    // column.
    val turnBudget =
      if (3 * secondSize > 4 * power + 2 && firstSize > 1) power
      else 0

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

    for (hint <- lines) {
      // Which side of the last cut is the bomb on?
      val side =
        if (hint == "WARMER") heading
        else if (hint == "COLDER") -heading
        else 0

      // Keep the candidates on that side.
      val (keptLow, keptHigh) =
        if (landing) (high, high)
        else if (heading == 0) (low, high)
        else if (side > 0) (math.max(low, twiceCut / 2 + 1), high)
        else if (side < 0) (low, math.min(high, (twiceCut - 1) / 2))
        else (twiceCut / 2, twiceCut / 2)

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
      val (along, across, wall) =
        if (vertical) (y, x, height - 1)
        else (x, y, width - 1)

      val span = high - low

      // The simple rule. Candidates against a wall cannot be mirrored from far
      // away, so cut at a depth from which the next jump can halve them.
      val gap =
        if (low == 0) along
        else wall - along

      val depth =
        if (gap <= span && span <= 2) span - gap
        else 2 * (gap / 4)

      // With the whole axis open, go to its centre. Against a wall, go to that
      // depth. Otherwise mirror across the candidates, one short if that lets
      // SAME happen.
      val aim =
        if (span == wall && wall <= 2) wall - along
        else if (span == wall && 2 * along <= wall) (wall + 1) / 2
        else if (span == wall) wall / 2
        else if (low == 0) depth
        else if (high == wall) wall - depth
        else if (low + high < 2 * along) low + high - along + span % 2
        else low + high - along - span % 2

      // Stay inside the building, and never jump in place.
      val clamped = math.max(0, math.min(wall, aim))

      val probe =
        if (clamped != along) clamped
        else if (2 * along < wall) along + 1
        else along - 1

      // The quarter turn. Any jump that keeps its distance to a point of the
      // bomb's line cuts that line there. Pick the point near the middle and, if
      // the budget allows, such that our two offsets from it differ.
      val offLine = math.abs(across - bombLine)
      val middle = (low + high) / 2

      val cut =
        if ((along + middle + offLine) % 2 != 0) middle
        else if (middle < low + budget - 1) middle + 1
        else if (middle > high - budget + 1) middle - 1
        else middle

      val offCut = math.abs(along - cut)

      // The end of the candidates nearer a wall, and the way in from it.
      val (outerEnd, inward) =
        if (2 * cut < wall) (low, 1)
        else (high, -1)

      // A quarter turn swaps the two offsets. Land on the wall's side if that
      // fits.
      val wallSide = cut - inward * offLine

      val turnAlong =
        if (wallSide >= 0 && wallSide <= wall) wallSide
        else cut + inward * offLine

      val turnAcross =
        if (2 * bombLine < firstSize) bombLine + offCut
        else bombLine - offCut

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
      val (toAlong, toAcross, cuts) =
        if (landing) (low, bombLine, false)
        else if (budget == 0) (probe, across, true)
        else if (canTurn && (offLine < offCut || !canMirror)) (turnAlong, turnAcross, true)
        else if (canMirror) (mirror, across, true)
        else (math.max(0, math.min(wall, regroup)), bombLine, false)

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

      println(s"$x $y")
    }
  }
}

// Generated by knightgen; checksum 6f4333ed238b.
