"""Toolchains, builds and processes."""
