"""Results as text, JSON, JUnit XML and a web page."""
