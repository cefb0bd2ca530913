-- Shadows of the Knight, Episode 2: find one coordinate, then the other.
--
-- A jump cuts the building halfway between its two ends. WARMER keeps the
-- side jumped towards, COLDER the other side, and SAME the cut itself.
-- Each jump is aimed so that its cut halves the candidates on the axis
-- being searched.

import Control.Monad (unless)
import System.IO (BufferMode (LineBuffering), hSetBuffering, isEOF, stdout)

readInts :: IO [Int]
readInts = map read . words <$> getLine

main :: IO ()
main = do
  hSetBuffering stdout LineBuffering
  [width, height] <- readInts
  _ <- readInts -- jumps: not needed
  [x0, y0] <- readInts

  -- Search the longer axis first.
  let vertical0 = height > width && width > 1

  let (firstSize, secondSize)
        | vertical0 = (height, width)
        | otherwise = (width, height)

  -- Find the largest power of two that fits in the second axis.
  let coarsePower
        | secondSize >= 2048 = 2048
        | secondSize >= 256 = 256
        | secondSize >= 32 = 32
        | otherwise = 4

  let power
        | secondSize >= 4 * coarsePower = 4 * coarsePower
        | secondSize >= 2 * coarsePower = 2 * coarsePower
        | otherwise = coarsePower

  -- Well above that power, a wall would cost the simple rule a jump, so the
  -- second axis is searched with quarter turns. They need a second row or
  -- column.
  let turnBudget
        | 3 * secondSize > 4 * power + 2 && firstSize > 1 = power
        | otherwise = 0

  -- The candidates on the axis being searched, ends included.
  let low0 = 0
  let high0 = firstSize - 1

  -- The last jump: twice the place of its cut, and its direction along the
  -- axis, which is 0 if it made no cut.
  let twiceCut0 = 0
  let heading0 = 0

  -- Once the first axis is solved, the row or column that holds the bomb.
  let firstSolved0 = False
  let bombLine0 = 0

  -- With quarter turns, a cut leaves fewer candidates than this on each
  -- side.
  let budget0 = 0

  -- Whether the last jump tried a candidate itself.
  let landing0 = False

  let play :: Int -> Int -> Bool -> Int -> Int -> Int -> Int -> Bool -> Int -> Int -> Bool -> IO ()
      play x y vertical low high twiceCut heading firstSolved bombLine budget landing = do
        finished <- isEOF
        unless finished $ do
          hint <- getLine

          -- Which side of the last cut is the bomb on?
          let side
                | hint == "WARMER" = heading
                | hint == "COLDER" = -heading
                | otherwise = 0

          -- Keep the candidates on that side.
          let (keptLow, keptHigh)
                | landing = (high, high)
                | heading == 0 = (low, high)
                | side > 0 = (max low (twiceCut `div` 2 + 1), high)
                | side < 0 = (low, min high ((twiceCut - 1) `div` 2))
                | otherwise = (twiceCut `div` 2, twiceCut `div` 2)

          -- With the first axis solved, start the second from where we stand.
          let (vertical', low', high', firstSolved', bombLine', budget')
                | not firstSolved && keptLow == keptHigh = (not vertical, 0, secondSize - 1, True, keptLow, turnBudget)
                | heading == 0 = (vertical, keptLow, keptHigh, firstSolved, bombLine, budget)
                | otherwise = (vertical, keptLow, keptHigh, firstSolved, bombLine, budget `div` 2)

          -- Where we stand, along the axis and across it, and the axis's far wall.
          let (along, across, wall)
                | vertical' = (y, x, height - 1)
                | otherwise = (x, y, width - 1)

          let spanValue = high' - low'

          -- The simple rule. Candidates against a wall cannot be mirrored from far
          -- away, so cut at a depth from which the next jump can halve them.
          let gap
                | low' == 0 = along
                | otherwise = wall - along

          let depth
                | gap <= spanValue && spanValue <= 2 = spanValue - gap
                | otherwise = 2 * (gap `div` 4)

          -- With the whole axis open, go to its centre. Against a wall, go to that
          -- depth. Otherwise mirror across the candidates, one short if that lets
          -- SAME happen.
          let aim
                | spanValue == wall && wall <= 2 = wall - along
                | spanValue == wall && 2 * along <= wall = (wall + 1) `div` 2
                | spanValue == wall = wall `div` 2
                | low' == 0 = depth
                | high' == wall = wall - depth
                | low' + high' < 2 * along = low' + high' - along + spanValue `mod` 2
                | otherwise = low' + high' - along - spanValue `mod` 2

          -- Stay inside the building, and never jump in place.
          let clamped = max 0 (min wall aim)

          let probe
                | clamped /= along = clamped
                | 2 * along < wall = along + 1
                | otherwise = along - 1

          -- The quarter turn. Any jump that keeps its distance to a point of the
          -- bomb's line cuts that line there. Pick the point near the middle and, if
          -- the budget allows, such that our two offsets from it differ.
          let offLine = abs (across - bombLine')
          let middle = (low' + high') `div` 2

          let cut
                | (along + middle + offLine) `mod` 2 /= 0 = middle
                | middle < low' + budget' - 1 = middle + 1
                | middle > high' - budget' + 1 = middle - 1
                | otherwise = middle

          let offCut = abs (along - cut)

          -- The end of the candidates nearer a wall, and the way in from it.
          let (outerEnd, inward)
                | 2 * cut < wall = (low', 1)
                | otherwise = (high', -1)

          -- A quarter turn swaps the two offsets. Land on the wall's side if that
          -- fits.
          let wallSide = cut - inward * offLine

          let turnAlong
                | wallSide >= 0 && wallSide <= wall = wallSide
                | otherwise = cut + inward * offLine

          let turnAcross
                | 2 * bombLine' < firstSize = bombLine' + offCut
                | otherwise = bombLine' - offCut

          -- A mirror jump makes the same cut. See which of the two fits the
          -- building.
          let fitsAlong = turnAlong >= 0 && turnAlong <= wall
          let fitsAcross = turnAcross >= 0 && turnAcross < firstSize
          let mirror = 2 * cut - along
          let canTurn = fitsAlong && fitsAcross && turnAlong /= along
          let canMirror = offCut > 0 && mirror >= 0 && mirror <= wall

          -- If neither does, regroup on the bomb's line, two thirds of the way in.
          let regroup = outerEnd + 2 * inward * ((spanValue + 2) `div` 3)

          -- With at most two candidates left, try them in turn.
          let landing' = firstSolved' && spanValue <= 1

          -- Choose the jump.
          let (toAlong, toAcross, cuts)
                | landing' = (low', bombLine', False)
                | budget' == 0 = (probe, across, True)
                | canTurn && (offLine < offCut || not canMirror) = (turnAlong, turnAcross, True)
                | canMirror = (mirror, across, True)
                | otherwise = (max 0 (min wall regroup), bombLine', False)

          -- Remember the cut, to read the next hint by.
          let twiceCut'
                | budget' == 0 = along + probe
                | otherwise = 2 * cut

          let heading'
                | not cuts = 0
                | toAlong > along = 1
                | otherwise = -1

          -- Back to columns and rows.
          let (x', y')
                | vertical' = (toAcross, toAlong)
                | otherwise = (toAlong, toAcross)

          putStrLn (show x' ++ " " ++ show y')
          play x' y' vertical' low' high' twiceCut' heading' firstSolved' bombLine' budget' landing'

  play x0 y0 vertical0 low0 high0 twiceCut0 heading0 firstSolved0 bombLine0 budget0 landing0

-- Generated by knightgen; checksum c31ad98205e6.
