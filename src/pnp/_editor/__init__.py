"""The board editor: a local server and its page. The routes are private to that page."""
