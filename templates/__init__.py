"""One folder for each language: its manifest and its template."""
