// Shadows of the Knight, Episode 2: find one coordinate, then the other.
//
// A jump cuts the building halfway between its two ends. WARMER keeps the
// side jumped towards, COLDER the other side, and SAME the cut itself.
// Each jump is aimed so that its cut halves the candidates on the axis
// being searched.

open System

let setup =
    [| for _ in 1..3 do
           yield! Console.ReadLine().Split ' ' |> Array.map int |]

let width = setup[0]
let height = setup[1]
let x = setup[3]
let y = setup[4]

// Search the longer axis first.
let vertical = height > width && width > 1

let firstSize, secondSize =
    if vertical then height, width
    else width, height

// Find the largest power of two that fits in the second axis.
let coarsePower =
    if secondSize >= 2048 then 2048
    elif secondSize >= 256 then 256
    elif secondSize >= 32 then 32
    else 4

let power =
    if secondSize >= 4 * coarsePower then 4 * coarsePower
    elif secondSize >= 2 * coarsePower then 2 * coarsePower
    else coarsePower

// Well above that power, a wall would cost the simple rule a jump, so the
// second axis is searched with quarter turns. They need a second row or
// column.
let turnBudget =
    if 3 * secondSize > 4 * power + 2 && firstSize > 1 then power
    else 0

// The candidates on the axis being searched, ends included.
let low = 0
let high = firstSize - 1

// The last jump: twice the place of its cut, and its direction along the
// axis, which is 0 if it made no cut.
let twiceCut = 0
let heading = 0

// Once the first axis is solved, the row or column that holds the bomb.
let firstSolved = false
let bombLine = 0

// With quarter turns, a cut leaves fewer candidates than this on each
// side.
let budget = 0

// Whether the last jump tried a candidate itself.
let landing = false

let rec play x y vertical low high twiceCut heading firstSolved bombLine budget landing =
    match Console.ReadLine() with
    | null -> ()
    | hint ->
        // Which side of the last cut is the bomb on?
        let side =
            if hint = "WARMER" then heading
            elif hint = "COLDER" then -heading
            else 0

        // Keep the candidates on that side.
        let keptLow, keptHigh =
            if landing then high, high
            elif heading = 0 then low, high
            elif side > 0 then max low (twiceCut / 2 + 1), high
            elif side < 0 then low, min high ((twiceCut - 1) / 2)
            else twiceCut / 2, twiceCut / 2

        // With the first axis solved, start the second from where we stand.
        let vertical, low, high, firstSolved, bombLine, budget =
            if not firstSolved && keptLow = keptHigh then not vertical, 0, secondSize - 1, true, keptLow, turnBudget
            elif heading = 0 then vertical, keptLow, keptHigh, firstSolved, bombLine, budget
            else vertical, keptLow, keptHigh, firstSolved, bombLine, budget / 2

        // Where we stand, along the axis and across it, and the axis's far wall.
        let along, across, wall =
            if vertical then y, x, height - 1
            else x, y, width - 1

        let span = high - low

        // The simple rule. Candidates against a wall cannot be mirrored from far
        // away, so cut at a depth from which the next jump can halve them.
        let gap =
            if low = 0 then along
            else wall - along

        let depth =
            if gap <= span && span <= 2 then span - gap
            else 2 * (gap / 4)

        // With the whole axis open, go to its centre. Against a wall, go to that
        // depth. Otherwise mirror across the candidates, one short if that lets
        // SAME happen.
        let aim =
            if span = wall && wall <= 2 then wall - along
            elif span = wall && 2 * along <= wall then (wall + 1) / 2
            elif span = wall then wall / 2
            elif low = 0 then depth
            elif high = wall then wall - depth
            elif low + high < 2 * along then low + high - along + span % 2
            else low + high - along - span % 2

        // Stay inside the building, and never jump in place.
        let clamped = max 0 (min wall aim)

        let probe =
            if clamped <> along then clamped
            elif 2 * along < wall then along + 1
            else along - 1

        // The quarter turn. Any jump that keeps its distance to a point of the
        // bomb's line cuts that line there. Pick the point near the middle and, if
        // the budget allows, such that our two offsets from it differ.
        let offLine = abs (across - bombLine)
        let middle = (low + high) / 2

        let cut =
            if (along + middle + offLine) % 2 <> 0 then middle
            elif middle < low + budget - 1 then middle + 1
            elif middle > high - budget + 1 then middle - 1
            else middle

        let offCut = abs (along - cut)

        // The end of the candidates nearer a wall, and the way in from it.
        let outerEnd, inward =
            if 2 * cut < wall then low, 1
            else high, -1

        // A quarter turn swaps the two offsets. Land on the wall's side if that
        // fits.
        let wallSide = cut - inward * offLine

        let turnAlong =
            if wallSide >= 0 && wallSide <= wall then wallSide
            else cut + inward * offLine

        let turnAcross =
            if 2 * bombLine < firstSize then bombLine + offCut
            else bombLine - offCut

        // A mirror jump makes the same cut. See which of the two fits the
        // building.
        let fitsAlong = turnAlong >= 0 && turnAlong <= wall
        let fitsAcross = turnAcross >= 0 && turnAcross < firstSize
        let mirror = 2 * cut - along
        let canTurn = fitsAlong && fitsAcross && turnAlong <> along
        let canMirror = offCut > 0 && mirror >= 0 && mirror <= wall

        // If neither does, regroup on the bomb's line, two thirds of the way in.
        let regroup = outerEnd + 2 * inward * ((span + 2) / 3)

        // With at most two candidates left, try them in turn.
        let landing = firstSolved && span <= 1

        // Choose the jump.
        let toAlong, toAcross, cuts =
            if landing then low, bombLine, false
            elif budget = 0 then probe, across, true
            elif canTurn && (offLine < offCut || not canMirror) then turnAlong, turnAcross, true
            elif canMirror then mirror, across, true
            else max 0 (min wall regroup), bombLine, false

        // Remember the cut, to read the next hint by.
        let twiceCut =
            if budget = 0 then along + probe
            else 2 * cut

        let heading =
            if not cuts then 0
            elif toAlong > along then 1
            else -1

        // Back to columns and rows.
        let x, y =
            if vertical then toAcross, toAlong
            else toAlong, toAcross

        printfn "%d %d" x y
        play x y vertical low high twiceCut heading firstSolved bombLine budget landing

play x y vertical low high twiceCut heading firstSolved bombLine budget landing

// Generated by knightgen; checksum 4245c3911f21.
