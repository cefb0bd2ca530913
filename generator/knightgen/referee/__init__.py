"""The puzzle's rules, with no processes and no knowledge of descriptions."""
