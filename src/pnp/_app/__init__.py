"""Holds the app: a Python core that answers requests, and the web page that sends them."""
