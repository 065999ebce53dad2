layout-value-hint:
  house-rule: "این یک قانون خانگی است؛ آن را این‌طور بنویسید: 'house-rules: {{{key}: ...}}'"
  other-game: آن را پاک کنید؛ این کلید فقط در صفحه‌های {games:or} می‌آید

grid-hint:
  short-row: خانه‌های جاافتاده را اضافه کنید؛ خانهٔ خالی با نقطه نوشته می‌شود، و ~ یعنی آنجا خانه‌ای نیست

option:
  too-small-for-quick: "کاغذ {paper} برای بستهٔ فوری کوچک است. آن را روی A4 یا Letter چاپ کنید."
