"""A description of an algorithm: its syntax, its checks and its meaning."""
