"""Serves the app on the user's own computer. The routes are private to the page."""
