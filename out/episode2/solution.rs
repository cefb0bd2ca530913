// Shadows of the Knight, Episode 2: find one coordinate, then the other.
//
// A jump cuts the building halfway between its two ends. WARMER keeps the
// side jumped towards, COLDER the other side, and SAME the cut itself.
// Each jump is aimed so that its cut halves the candidates on the axis
// being searched.

use std::cmp::{max, min};
use std::io;

fn read_ints<const N: usize>() -> [i32; N] {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let mut fields = line.split_whitespace();
    std::array::from_fn(|_| fields.next().unwrap().parse().unwrap())
}

fn main() {
    let [width, height] = read_ints::<2>();
    let [_jumps] = read_ints::<1>();
    let [mut x, mut y] = read_ints::<2>();

    // Search the longer axis first.
    let mut vertical = height > width && width > 1;

    let (first_size, second_size) = if vertical {
        (height, width)
    } else {
        (width, height)
    };

    // Find the largest power of two that fits in the second axis.
    let coarse_power = if second_size >= 2048 {
        2048
    } else if second_size >= 256 {
        256
    } else if second_size >= 32 {
        32
    } else {
        4
    };

    let power = if second_size >= 4 * coarse_power {
        4 * coarse_power
    } else if second_size >= 2 * coarse_power {
        2 * coarse_power
    } else {
        coarse_power
    };

    // Well above that power, a wall would cost the simple rule a jump, so the
    // second axis is searched with quarter turns. They need a second row or
    // column.
    let turn_budget = if 3 * second_size > 4 * power + 2 && first_size > 1 {
        power
    } else {
        0
    };

    // The candidates on the axis being searched, ends included.
    let mut low = 0;
    let mut high = first_size - 1;

    // The last jump: twice the place of its cut, and its direction along the
    // axis, which is 0 if it made no cut.
    let mut twice_cut = 0;
    let mut heading = 0;

    // Once the first axis is solved, the row or column that holds the bomb.
    let mut first_solved = false;
    let mut bomb_line = 0;

    // With quarter turns, a cut leaves fewer candidates than this on each
    // side.
    let mut budget = 0;

    // Whether the last jump tried a candidate itself.
    let mut landing = false;

    for hint in io::stdin().lines().map_while(Result::ok) {
        // Which side of the last cut is the bomb on?
        let side = if hint == "WARMER" {
            heading
        } else if hint == "COLDER" {
            -heading
        } else {
            0
        };

        // Keep the candidates on that side.
        let (kept_low, kept_high) = if landing {
            (high, high)
        } else if heading == 0 {
            (low, high)
        } else if side > 0 {
            (max(low, twice_cut / 2 + 1), high)
        } else if side < 0 {
            (low, min(high, (twice_cut - 1) / 2))
        } else {
            (twice_cut / 2, twice_cut / 2)
        };

        // With the first axis solved, start the second from where we stand.
        if !first_solved && kept_low == kept_high {
            first_solved = true;
            bomb_line = kept_low;
            vertical = !vertical;
            low = 0;
            high = second_size - 1;
            budget = turn_budget;
        } else if heading == 0 {
            low = kept_low;
            high = kept_high;
        } else {
            low = kept_low;
            high = kept_high;
            budget /= 2;
        }

        // Where we stand, along the axis and across it, and the axis's far wall.
        let (along, across, wall) = if vertical {
            (y, x, height - 1)
        } else {
            (x, y, width - 1)
        };

        let span = high - low;

        // The simple rule. Candidates against a wall cannot be mirrored from far
        // away, so cut at a depth from which the next jump can halve them.
        let gap = if low == 0 { along } else { wall - along };

        let depth = if gap <= span && span <= 2 {
            span - gap
        } else {
            2 * (gap / 4)
        };

        // With the whole axis open, go to its centre. Against a wall, go to that
        // depth. Otherwise mirror across the candidates, one short if that lets
        // SAME happen.
        let aim = if span == wall && wall <= 2 {
            wall - along
        } else if span == wall && 2 * along <= wall {
            (wall + 1) / 2
        } else if span == wall {
            wall / 2
        } else if low == 0 {
            depth
        } else if high == wall {
            wall - depth
        } else if low + high < 2 * along {
            low + high - along + span % 2
        } else {
            low + high - along - span % 2
        };

        // Stay inside the building, and never jump in place.
        let clamped = max(0, min(wall, aim));

        let probe = if clamped != along {
            clamped
        } else if 2 * along < wall {
            along + 1
        } else {
            along - 1
        };

        // The quarter turn. Any jump that keeps its distance to a point of the
        // bomb's line cuts that line there. Pick the point near the middle and, if
        // the budget allows, such that our two offsets from it differ.
        let off_line = i32::abs(across - bomb_line);
        let middle = (low + high) / 2;

        let cut = if (along + middle + off_line) % 2 != 0 {
            middle
        } else if middle < low + budget - 1 {
            middle + 1
        } else if middle > high - budget + 1 {
            middle - 1
        } else {
            middle
        };

        let off_cut = i32::abs(along - cut);

        // The end of the candidates nearer a wall, and the way in from it.
        let (outer_end, inward) = if 2 * cut < wall { (low, 1) } else { (high, -1) };

        // A quarter turn swaps the two offsets. Land on the wall's side if that
        // fits.
        let wall_side = cut - inward * off_line;

        let turn_along = if wall_side >= 0 && wall_side <= wall {
            wall_side
        } else {
            cut + inward * off_line
        };

        let turn_across = if 2 * bomb_line < first_size {
            bomb_line + off_cut
        } else {
            bomb_line - off_cut
        };

        // A mirror jump makes the same cut. See which of the two fits the
        // building.
        let fits_along = turn_along >= 0 && turn_along <= wall;
        let fits_across = turn_across >= 0 && turn_across < first_size;
        let mirror = 2 * cut - along;
        let can_turn = fits_along && fits_across && turn_along != along;
        let can_mirror = off_cut > 0 && mirror >= 0 && mirror <= wall;

        // If neither does, regroup on the bomb's line, two thirds of the way in.
        let regroup = outer_end + 2 * inward * ((span + 2) / 3);

        // With at most two candidates left, try them in turn.
        landing = first_solved && span <= 1;

        // Choose the jump.
        let (to_along, to_across, cuts) = if landing {
            (low, bomb_line, false)
        } else if budget == 0 {
            (probe, across, true)
        } else if can_turn && (off_line < off_cut || !can_mirror) {
            (turn_along, turn_across, true)
        } else if can_mirror {
            (mirror, across, true)
        } else {
            (max(0, min(wall, regroup)), bomb_line, false)
        };

        // Remember the cut, to read the next hint by.
        if budget == 0 {
            twice_cut = along + probe;
        } else {
            twice_cut = 2 * cut;
        }

        if !cuts {
            heading = 0;
        } else if to_along > along {
            heading = 1;
        } else {
            heading = -1;
        }

        // Back to columns and rows.
        if vertical {
            x = to_across;
            y = to_along;
        } else {
            x = to_along;
            y = to_across;
        }

        println!("{x} {y}");
    }
}

// Generated by knightgen; checksum e328ec46afec.
