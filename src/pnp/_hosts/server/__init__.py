"""The app on a local server. Its routes are private to the page."""
