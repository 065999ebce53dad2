"""The app as plain files: the page, and the same package under Pyodide."""
