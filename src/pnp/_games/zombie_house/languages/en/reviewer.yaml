words:
  or: DELETE
