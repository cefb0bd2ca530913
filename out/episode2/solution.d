// Shadows of the Knight, Episode 2: find one coordinate, then the other.
//
// A jump cuts the building halfway between its two ends. WARMER keeps the
// side jumped towards, COLDER the other side, and SAME the cut itself.
// Each jump is aimed so that its cut halves the candidates on the axis
// being searched.

import std.algorithm : max, min;
import std.math : abs;
import std.stdio;

void main()
{
    int width, height, jumps, x, y;
    readf!" %d %d %d %d %d\n"(width, height, jumps, x, y);

    // Search the longer axis first.
    bool vertical = height > width && width > 1;

    int firstSize, secondSize;
    if (vertical)
    {
        firstSize = height;
        secondSize = width;
    }
    else
    {
        firstSize = width;
        secondSize = height;
    }

    // Find the largest power of two that fits in the second axis.
    int coarsePower;
    if (secondSize >= 2048)
    {
        coarsePower = 2048;
    }
    else if (secondSize >= 256)
    {
        coarsePower = 256;
    }
    else if (secondSize >= 32)
    {
        coarsePower = 32;
    }
    else
    {
        coarsePower = 4;
    }

    int power;
    if (secondSize >= 4 * coarsePower)
    {
        power = 4 * coarsePower;
    }
    else if (secondSize >= 2 * coarsePower)
    {
        power = 2 * coarsePower;
    }
    else
    {
        power = coarsePower;
    }

    // Well above that power, a wall would cost the simple rule a jump, so the
    // second axis is searched with quarter turns. They need a second row or
    // column.
    int turnBudget;
    if (3 * secondSize > 4 * power + 2 && firstSize > 1)
    {
        turnBudget = power;
    }
    else
    {
        turnBudget = 0;
    }

    // The candidates on the axis being searched, ends included.
    int low = 0;
    int high = firstSize - 1;

    // The last jump: twice the place of its cut, and its direction along the
    // axis, which is 0 if it made no cut.
    int twiceCut = 0;
    int heading = 0;

    // Once the first axis is solved, the row or column that holds the bomb.
    bool firstSolved = false;
    int bombLine = 0;

    // With quarter turns, a cut leaves fewer candidates than this on each
    // side.
    int budget = 0;

    // Whether the last jump tried a candidate itself.
    bool landing = false;

    foreach (hint; stdin.byLine)
    {
        // Which side of the last cut is the bomb on?
        int side;
        if (hint == "WARMER")
        {
            side = heading;
        }
        else if (hint == "COLDER")
        {
            side = -heading;
        }
        else
        {
            side = 0;
        }

        // Keep the candidates on that side.
        int keptLow, keptHigh;
        if (landing)
        {
            keptLow = high;
            keptHigh = high;
        }
        else if (heading == 0)
        {
            keptLow = low;
            keptHigh = high;
        }
        else if (side > 0)
        {
            keptLow = max(low, twiceCut / 2 + 1);
            keptHigh = high;
        }
        else if (side < 0)
        {
            keptLow = low;
            keptHigh = min(high, (twiceCut - 1) / 2);
        }
        else
        {
            keptLow = twiceCut / 2;
            keptHigh = twiceCut / 2;
        }

        // With the first axis solved, start the second from where we stand.
        if (!firstSolved && keptLow == keptHigh)
        {
            firstSolved = true;
            bombLine = keptLow;
            vertical = !vertical;
            low = 0;
            high = secondSize - 1;
            budget = turnBudget;
        }
        else if (heading == 0)
        {
            low = keptLow;
            high = keptHigh;
        }
        else
        {
            low = keptLow;
            high = keptHigh;
            budget /= 2;
        }

        // Where we stand, along the axis and across it, and the axis's far wall.
        int along, across, wall;
        if (vertical)
        {
            along = y;
            across = x;
            wall = height - 1;
        }
        else
        {
            along = x;
            across = y;
            wall = width - 1;
        }

        immutable span = high - low;

        // The simple rule. Candidates against a wall cannot be mirrored from far
        // away, so cut at a depth from which the next jump can halve them.
        int gap;
        if (low == 0)
        {
            gap = along;
        }
        else
        {
            gap = wall - along;
        }

        int depth;
        if (gap <= span && span <= 2)
        {
            depth = span - gap;
        }
        else
        {
            depth = 2 * (gap / 4);
        }

        // With the whole axis open, go to its centre. Against a wall, go to that
        // depth. Otherwise mirror across the candidates, one short if that lets
        // SAME happen.
        int aim;
        if (span == wall && wall <= 2)
        {
            aim = wall - along;
        }
        else if (span == wall && 2 * along <= wall)
        {
            aim = (wall + 1) / 2;
        }
        else if (span == wall)
        {
            aim = wall / 2;
        }
        else if (low == 0)
        {
            aim = depth;
        }
        else if (high == wall)
        {
            aim = wall - depth;
        }
        else if (low + high < 2 * along)
        {
            aim = low + high - along + span % 2;
        }
        else
        {
            aim = low + high - along - span % 2;
        }

        // Stay inside the building, and never jump in place.
        immutable clamped = max(0, min(wall, aim));

        int probe;
        if (clamped != along)
        {
            probe = clamped;
        }
        else if (2 * along < wall)
        {
            probe = along + 1;
        }
        else
        {
            probe = along - 1;
        }

        // The quarter turn. Any jump that keeps its distance to a point of the
        // bomb's line cuts that line there. Pick the point near the middle and, if
        // the budget allows, such that our two offsets from it differ.
        immutable offLine = abs(across - bombLine);
        immutable middle = (low + high) / 2;

        int cut;
        if ((along + middle + offLine) % 2 != 0)
        {
            cut = middle;
        }
        else if (middle < low + budget - 1)
        {
            cut = middle + 1;
        }
        else if (middle > high - budget + 1)
        {
            cut = middle - 1;
        }
        else
        {
            cut = middle;
        }

        immutable offCut = abs(along - cut);

        // The end of the candidates nearer a wall, and the way in from it.
        int outerEnd, inward;
        if (2 * cut < wall)
        {
            outerEnd = low;
            inward = 1;
        }
        else
        {
            outerEnd = high;
            inward = -1;
        }

        // A quarter turn swaps the two offsets. Land on the wall's side if that
        // fits.
        immutable wallSide = cut - inward * offLine;

        int turnAlong;
        if (wallSide >= 0 && wallSide <= wall)
        {
            turnAlong = wallSide;
        }
        else
        {
            turnAlong = cut + inward * offLine;
        }

        int turnAcross;
        if (2 * bombLine < firstSize)
        {
            turnAcross = bombLine + offCut;
        }
        else
        {
            turnAcross = bombLine - offCut;
        }

        // A mirror jump makes the same cut. See which of the two fits the
        // building.
        immutable fitsAlong = turnAlong >= 0 && turnAlong <= wall;
        immutable fitsAcross = turnAcross >= 0 && turnAcross < firstSize;
        immutable mirror = 2 * cut - along;
        immutable canTurn = fitsAlong && fitsAcross && turnAlong != along;
        immutable canMirror = offCut > 0 && mirror >= 0 && mirror <= wall;

        // If neither does, regroup on the bomb's line, two thirds of the way in.
        immutable regroup = outerEnd + 2 * inward * ((span + 2) / 3);

        // With at most two candidates left, try them in turn.
        landing = firstSolved && span <= 1;

        // Choose the jump.
        int toAlong, toAcross;
        bool cuts;
        if (landing)
        {
            toAlong = low;
            toAcross = bombLine;
            cuts = false;
        }
        else if (budget == 0)
        {
            toAlong = probe;
            toAcross = across;
            cuts = true;
        }
        else if (canTurn && (offLine < offCut || !canMirror))
        {
            toAlong = turnAlong;
            toAcross = turnAcross;
            cuts = true;
        }
        else if (canMirror)
        {
            toAlong = mirror;
            toAcross = across;
            cuts = true;
        }
        else
        {
            toAlong = max(0, min(wall, regroup));
            toAcross = bombLine;
            cuts = false;
        }

        // Remember the cut, to read the next hint by.
        if (budget == 0)
        {
            twiceCut = along + probe;
        }
        else
        {
            twiceCut = 2 * cut;
        }

        if (!cuts)
        {
            heading = 0;
        }
        else if (toAlong > along)
        {
            heading = 1;
        }
        else
        {
            heading = -1;
        }

        // Back to columns and rows.
        if (vertical)
        {
            x = toAcross;
            y = toAlong;
        }
        else
        {
            x = toAlong;
            y = toAcross;
        }

        writeln(x, ' ', y);
        stdout.flush();
    }
}

// Generated by knightgen; checksum d4dd6e163766.
