"""From pieces and documents to pages: paper, imposition, backs and marks. It knows no game."""
