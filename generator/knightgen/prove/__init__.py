"""Play a description against every bomb of a building."""
