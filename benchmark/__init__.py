"""knightgen's speed, as ratios to baselines."""
