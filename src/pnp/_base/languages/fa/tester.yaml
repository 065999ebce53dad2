layout-value-hint:
  house-rule: "این یک قانون خانگی است؛ آن را این‌طور بنویسید: 'house-rules: {{{key}: ...}}'"
  other-game: آن را پاک کنید؛ این کلید فقط در صفحه‌های {games:or} می‌آید
