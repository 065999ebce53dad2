"""The app: its core, which knows no transport, and its page."""
