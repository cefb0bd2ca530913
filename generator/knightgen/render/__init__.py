"""Write a description in a language."""
