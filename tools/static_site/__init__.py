"""Builds the app as plain files: the page, and the same Python package under Pyodide."""
