problem:
  few-cells: قلعه فقط {have} خانه دارد.
  island: جاهای خالی {cells} را از بقیه جدا کرده‌اند.
hint:
  few-cells: دست‌کم {n} خانه لازم است. چند خانه را برگردانید.
  island: آن‌ها را به بقیهٔ قلعه وصل کنید، یا بردارید.
seat:
  named: "{name}"
objection:
  start-in-corner: خون‌آشام نمی‌تواند از {cell} شروع کند، چون گوشهٔ صفحه است
  vampire-only: این کار فقط از خون‌آشام برمی‌آید و نوبت {hunter} است
  no-pawn: "{hunter} در {cell} مهره ندارد"
  no-bullet: "{hunter} گلوله‌ای برای شلیک ندارد"

# How hard a bundled board is, among beginners.
difficulty:
  easy: آسان برای شکارچی‌ها
  even: بازی‌ای پایاپای
  hard: دشوار برای شکارچی‌ها
screen:
  hunter: شکارچی {n}
  hunters: شکارچی‌ها
boards:
  moonlit-crypt: {notes: قلعه‌ای برابر برای چهار تازه‌کار.}
