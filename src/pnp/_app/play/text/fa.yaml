play:
  title: بازی
