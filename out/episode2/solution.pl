# Shadows of the Knight, Episode 2: find one coordinate, then the other.
#
# A jump cuts the building halfway between its two ends. WARMER keeps the
# side jumped towards, COLDER the other side, and SAME the cut itself.
# Each jump is aimed so that its cut halves the candidates on the axis
# being searched.

use strict;
use warnings;
use integer;
use List::Util qw(max min);

$| = 1;

my ($width, $height) = split ' ', <STDIN>;
<STDIN>;    # $jumps: not needed
my ($x, $y) = split ' ', <STDIN>;

# Search the longer axis first.
my $vertical = $height > $width && $width > 1;

my $first_size;
my $second_size;
if ($vertical) {
    $first_size = $height;
    $second_size = $width;
} else {
    $first_size = $width;
    $second_size = $height;
}

# Find the largest power of two that fits in the second axis.
my $coarse_power;
if ($second_size >= 2048) {
    $coarse_power = 2048;
} elsif ($second_size >= 256) {
    $coarse_power = 256;
} elsif ($second_size >= 32) {
    $coarse_power = 32;
} else {
    $coarse_power = 4;
}

my $power;
if ($second_size >= 4 * $coarse_power) {
    $power = 4 * $coarse_power;
} elsif ($second_size >= 2 * $coarse_power) {
    $power = 2 * $coarse_power;
} else {
    $power = $coarse_power;
}

# Well above that power, a wall would cost the simple rule a jump, so the
# second axis is searched with quarter turns. They need a second row or
# column.
my $turn_budget;
if (3 * $second_size > 4 * $power + 2 && $first_size > 1) {
    $turn_budget = $power;
} else {
    $turn_budget = 0;
}

# The candidates on the axis being searched, ends included.
my $low = 0;
my $high = $first_size - 1;

# The last jump: twice the place of its cut, and its direction along the
# axis, which is 0 if it made no cut.
my $twice_cut = 0;
my $heading = 0;

# Once the first axis is solved, the row or column that holds the bomb.
my $first_solved = 0;
my $bomb_line = 0;

# With quarter turns, a cut leaves fewer candidates than this on each
# side.
my $budget = 0;

# Whether the last jump tried a candidate itself.
my $landing = 0;

while (my $hint = <STDIN>) {
    chomp $hint;

    # Which side of the last cut is the bomb on?
    my $side;
    if ($hint eq 'WARMER') {
        $side = $heading;
    } elsif ($hint eq 'COLDER') {
        $side = -$heading;
    } else {
        $side = 0;
    }

    # Keep the candidates on that side.
    my $kept_low;
    my $kept_high;
    if ($landing) {
        $kept_low = $high;
        $kept_high = $high;
    } elsif ($heading == 0) {
        $kept_low = $low;
        $kept_high = $high;
    } elsif ($side > 0) {
        $kept_low = max($low, $twice_cut / 2 + 1);
        $kept_high = $high;
    } elsif ($side < 0) {
        $kept_low = $low;
        $kept_high = min($high, ($twice_cut - 1) / 2);
    } else {
        $kept_low = $twice_cut / 2;
        $kept_high = $twice_cut / 2;
    }

    # With the first axis solved, start the second from where we stand.
    if (!$first_solved && $kept_low == $kept_high) {
        $first_solved = 1;
        $bomb_line = $kept_low;
        $vertical = !$vertical;
        $low = 0;
        $high = $second_size - 1;
        $budget = $turn_budget;
    } elsif ($heading == 0) {
        $low = $kept_low;
        $high = $kept_high;
    } else {
        $low = $kept_low;
        $high = $kept_high;
        $budget /= 2;
    }

    # Where we stand, along the axis and across it, and the axis's far wall.
    my $along;
    my $across;
    my $wall;
    if ($vertical) {
        $along = $y;
        $across = $x;
        $wall = $height - 1;
    } else {
        $along = $x;
        $across = $y;
        $wall = $width - 1;
    }

    my $span = $high - $low;

    # The simple rule. Candidates against a wall cannot be mirrored from far
    # away, so cut at a depth from which the next jump can halve them.
    my $gap;
    if ($low == 0) {
        $gap = $along;
    } else {
        $gap = $wall - $along;
    }

    my $depth;
    if ($gap <= $span && $span <= 2) {
        $depth = $span - $gap;
    } else {
        $depth = 2 * ($gap / 4);
    }

    # With the whole axis open, go to its centre. Against a wall, go to that
    # depth. Otherwise mirror across the candidates, one short if that lets
    # SAME happen.
    my $aim;
    if ($span == $wall && $wall <= 2) {
        $aim = $wall - $along;
    } elsif ($span == $wall && 2 * $along <= $wall) {
        $aim = ($wall + 1) / 2;
    } elsif ($span == $wall) {
        $aim = $wall / 2;
    } elsif ($low == 0) {
        $aim = $depth;
    } elsif ($high == $wall) {
        $aim = $wall - $depth;
    } elsif ($low + $high < 2 * $along) {
        $aim = $low + $high - $along + $span % 2;
    } else {
        $aim = $low + $high - $along - $span % 2;
    }

    # Stay inside the building, and never jump in place.
    my $clamped = max(0, min($wall, $aim));

    my $probe;
    if ($clamped != $along) {
        $probe = $clamped;
    } elsif (2 * $along < $wall) {
        $probe = $along + 1;
    } else {
        $probe = $along - 1;
    }

    # The quarter turn. Any jump that keeps its distance to a point of the
    # bomb's line cuts that line there. Pick the point near the middle and, if
    # the budget allows, such that our two offsets from it differ.
    my $off_line = abs($across - $bomb_line);
    my $middle = ($low + $high) / 2;

    my $cut;
    if (($along + $middle + $off_line) % 2 != 0) {
        $cut = $middle;
    } elsif ($middle < $low + $budget - 1) {
        $cut = $middle + 1;
    } elsif ($middle > $high - $budget + 1) {
        $cut = $middle - 1;
    } else {
        $cut = $middle;
    }

    my $off_cut = abs($along - $cut);

    # The end of the candidates nearer a wall, and the way in from it.
    my $outer_end;
    my $inward;
    if (2 * $cut < $wall) {
        $outer_end = $low;
        $inward = 1;
    } else {
        $outer_end = $high;
        $inward = -1;
    }

    # A quarter turn swaps the two offsets. Land on the wall's side if that
    # fits.
    my $wall_side = $cut - $inward * $off_line;

    my $turn_along;
    if ($wall_side >= 0 && $wall_side <= $wall) {
        $turn_along = $wall_side;
    } else {
        $turn_along = $cut + $inward * $off_line;
    }

    my $turn_across;
    if (2 * $bomb_line < $first_size) {
        $turn_across = $bomb_line + $off_cut;
    } else {
        $turn_across = $bomb_line - $off_cut;
    }

    # A mirror jump makes the same cut. See which of the two fits the
    # building.
    my $fits_along = $turn_along >= 0 && $turn_along <= $wall;
    my $fits_across = $turn_across >= 0 && $turn_across < $first_size;
    my $mirror = 2 * $cut - $along;
    my $can_turn = $fits_along && $fits_across && $turn_along != $along;
    my $can_mirror = $off_cut > 0 && $mirror >= 0 && $mirror <= $wall;

    # If neither does, regroup on the bomb's line, two thirds of the way in.
    my $regroup = $outer_end + 2 * $inward * (($span + 2) / 3);

    # With at most two candidates left, try them in turn.
    $landing = $first_solved && $span <= 1;

    # Choose the jump.
    my $to_along;
    my $to_across;
    my $cuts;
    if ($landing) {
        $to_along = $low;
        $to_across = $bomb_line;
        $cuts = 0;
    } elsif ($budget == 0) {
        $to_along = $probe;
        $to_across = $across;
        $cuts = 1;
    } elsif ($can_turn && ($off_line < $off_cut || !$can_mirror)) {
        $to_along = $turn_along;
        $to_across = $turn_across;
        $cuts = 1;
    } elsif ($can_mirror) {
        $to_along = $mirror;
        $to_across = $across;
        $cuts = 1;
    } else {
        $to_along = max(0, min($wall, $regroup));
        $to_across = $bomb_line;
        $cuts = 0;
    }

    # Remember the cut, to read the next hint by.
    if ($budget == 0) {
        $twice_cut = $along + $probe;
    } else {
        $twice_cut = 2 * $cut;
    }

    if (!$cuts) {
        $heading = 0;
    } elsif ($to_along > $along) {
        $heading = 1;
    } else {
        $heading = -1;
    }

    # Back to columns and rows.
    if ($vertical) {
        $x = $to_across;
        $y = $to_along;
    } else {
        $x = $to_along;
        $y = $to_across;
    }

    print "$x $y\n";
}

# Generated by knightgen; checksum d938ae8608eb.
