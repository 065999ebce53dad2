page:
  ruling: DELETE
