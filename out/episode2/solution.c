// Shadows of the Knight, Episode 2: find one coordinate, then the other.
//
// A jump cuts the building halfway between its two ends. WARMER keeps the
// side jumped towards, COLDER the other side, and SAME the cut itself.
// Each jump is aimed so that its cut halves the candidates on the axis
// being searched.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int min(int a, int b) { return a < b ? a : b; }
static int max(int a, int b) { return a > b ? a : b; }

int main(void) {
    int width, height, jumps, x, y;
    if (scanf("%d %d %d %d %d", &width, &height, &jumps, &x, &y) != 5) {
        return 1;
    }

    // Search the longer axis first.
    bool vertical = height > width && width > 1;

    int first_size, second_size;
    if (vertical) {
        first_size = height;
        second_size = width;
    } else {
        first_size = width;
        second_size = height;
    }

    // Find the largest power of two that fits in the second axis.
    int coarse_power;
    if (second_size >= 2048) {
        coarse_power = 2048;
    } else if (second_size >= 256) {
        coarse_power = 256;
    } else if (second_size >= 32) {
        coarse_power = 32;
    } else {
        coarse_power = 4;
    }

    int power;
    if (second_size >= 4 * coarse_power) {
        power = 4 * coarse_power;
    } else if (second_size >= 2 * coarse_power) {
        power = 2 * coarse_power;
    } else {
        power = coarse_power;
    }

    // Well above that power, a wall would cost the simple rule a jump, so the
    // second axis is searched with quarter turns. They need a second row or
    // column.
    int turn_budget;
    if (3 * second_size > 4 * power + 2 && first_size > 1) {
        turn_budget = power;
    } else {
        turn_budget = 0;
    }

    // The candidates on the axis being searched, ends included.
    int low = 0;
    int high = first_size - 1;

    // The last jump: twice the place of its cut, and its direction along the
    // axis, which is 0 if it made no cut.
    int twice_cut = 0;
    int heading = 0;

    // Once the first axis is solved, the row or column that holds the bomb.
    bool first_solved = false;
    int bomb_line = 0;

    // With quarter turns, a cut leaves fewer candidates than this on each
    // side.
    int budget = 0;

    // Whether the last jump tried a candidate itself.
    bool landing = false;

    char hint[8];
    while (scanf("%7s", hint) == 1) {
        // Which side of the last cut is the bomb on?
        int side;
        if (strcmp(hint, "WARMER") == 0) {
            side = heading;
        } else if (strcmp(hint, "COLDER") == 0) {
            side = -heading;
        } else {
            side = 0;
        }

        // Keep the candidates on that side.
        int kept_low, kept_high;
        if (landing) {
            kept_low = high;
            kept_high = high;
        } else if (heading == 0) {
            kept_low = low;
            kept_high = high;
        } else if (side > 0) {
            kept_low = max(low, twice_cut / 2 + 1);
            kept_high = high;
        } else if (side < 0) {
            kept_low = low;
            kept_high = min(high, (twice_cut - 1) / 2);
        } else {
            kept_low = twice_cut / 2;
            kept_high = twice_cut / 2;
        }

        // With the first axis solved, start the second from where we stand.
        if (!first_solved && kept_low == kept_high) {
            first_solved = true;
            bomb_line = kept_low;
            vertical = !vertical;
            low = 0;
            high = second_size - 1;
            budget = turn_budget;
        } else if (heading == 0) {
            low = kept_low;
            high = kept_high;
        } else {
            low = kept_low;
            high = kept_high;
            budget /= 2;
        }

        // Where we stand, along the axis and across it, and the axis's far wall.
        int along, across, wall;
        if (vertical) {
            along = y;
            across = x;
            wall = height - 1;
        } else {
            along = x;
            across = y;
            wall = width - 1;
        }

        const int span = high - low;

        // The simple rule. Candidates against a wall cannot be mirrored from far
        // away, so cut at a depth from which the next jump can halve them.
        int gap;
        if (low == 0) {
            gap = along;
        } else {
            gap = wall - along;
        }

        int depth;
        if (gap <= span && span <= 2) {
            depth = span - gap;
        } else {
            depth = 2 * (gap / 4);
        }

        // With the whole axis open, go to its centre. Against a wall, go to that
        // depth. Otherwise mirror across the candidates, one short if that lets
        // SAME happen.
        int aim;
        if (span == wall && wall <= 2) {
            aim = wall - along;
        } else if (span == wall && 2 * along <= wall) {
            aim = (wall + 1) / 2;
        } else if (span == wall) {
            aim = wall / 2;
        } else if (low == 0) {
            aim = depth;
        } else if (high == wall) {
            aim = wall - depth;
        } else if (low + high < 2 * along) {
            aim = low + high - along + span % 2;
        } else {
            aim = low + high - along - span % 2;
        }

        // Stay inside the building, and never jump in place.
        const int clamped = max(0, min(wall, aim));

        int probe;
        if (clamped != along) {
            probe = clamped;
        } else if (2 * along < wall) {
            probe = along + 1;
        } else {
            probe = along - 1;
        }

        // The quarter turn. Any jump that keeps its distance to a point of the
        // bomb's line cuts that line there. Pick the point near the middle and, if
        // the budget allows, such that our two offsets from it differ.
        const int off_line = abs(across - bomb_line);
        const int middle = (low + high) / 2;

        int cut;
        if ((along + middle + off_line) % 2 != 0) {
            cut = middle;
        } else if (middle < low + budget - 1) {
            cut = middle + 1;
        } else if (middle > high - budget + 1) {
            cut = middle - 1;
        } else {
            cut = middle;
        }

        const int off_cut = abs(along - cut);

        // The end of the candidates nearer a wall, and the way in from it.
        int outer_end, inward;
        if (2 * cut < wall) {
            outer_end = low;
            inward = 1;
        } else {
            outer_end = high;
            inward = -1;
        }

        // A quarter turn swaps the two offsets. Land on the wall's side if that
        // fits.
        const int wall_side = cut - inward * off_line;

        int turn_along;
        if (wall_side >= 0 && wall_side <= wall) {
            turn_along = wall_side;
        } else {
            turn_along = cut + inward * off_line;
        }

        int turn_across;
        if (2 * bomb_line < first_size) {
            turn_across = bomb_line + off_cut;
        } else {
            turn_across = bomb_line - off_cut;
        }

        // A mirror jump makes the same cut. See which of the two fits the
        // building.
        const bool fits_along = turn_along >= 0 && turn_along <= wall;
        const bool fits_across = turn_across >= 0 && turn_across < first_size;
        const int mirror = 2 * cut - along;
        const bool can_turn = fits_along && fits_across && turn_along != along;
        const bool can_mirror = off_cut > 0 && mirror >= 0 && mirror <= wall;

        // If neither does, regroup on the bomb's line, two thirds of the way in.
        const int regroup = outer_end + 2 * inward * ((span + 2) / 3);

        // With at most two candidates left, try them in turn.
        landing = first_solved && span <= 1;

        // Choose the jump.
        int to_along, to_across;
        bool cuts;
        if (landing) {
            to_along = low;
            to_across = bomb_line;
            cuts = false;
        } else if (budget == 0) {
            to_along = probe;
            to_across = across;
            cuts = true;
        } else if (can_turn && (off_line < off_cut || !can_mirror)) {
            to_along = turn_along;
            to_across = turn_across;
            cuts = true;
        } else if (can_mirror) {
            to_along = mirror;
            to_across = across;
            cuts = true;
        } else {
            to_along = max(0, min(wall, regroup));
            to_across = bomb_line;
            cuts = false;
        }

        // Remember the cut, to read the next hint by.
        if (budget == 0) {
            twice_cut = along + probe;
        } else {
            twice_cut = 2 * cut;
        }

        if (!cuts) {
            heading = 0;
        } else if (to_along > along) {
            heading = 1;
        } else {
            heading = -1;
        }

        // Back to columns and rows.
        if (vertical) {
            x = to_across;
            y = to_along;
        } else {
            x = to_along;
            y = to_across;
        }

        printf("%d %d\n", x, y);
        fflush(stdout);
    }
    return 0;
}

// Generated by knightgen; checksum fa971c0d9330.
