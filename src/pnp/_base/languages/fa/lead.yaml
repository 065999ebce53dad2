# Who a bundled board is for.
audience:
  line: از {age} سال به بالا، {fewest} تا {most} بازیکن، {difficulty}، حدود {minutes} دقیقه

# The score of a board and its players, and the handicap that follows from it.
score:
  title: امتیاز
  keep: امتیازها را نگه دارید
  keep-short: نتیجهٔ بازی‌های روی میز را وارد کنید تا بازی بعدی منصفانه‌تر شود.
  names: چه کسانی بازی می‌کنند؟
  names-help: نوشتن نام‌ها اختیاری است. هر گروه از نام‌ها امتیاز خودش را دارد.
  who-won: سر میز شما چه کسی برد؟
  help: اگر یک طرف پشت سر هم ببرد، برای بازی بعدی آوانس پیشنهاد می‌شود.
  run: "{n:برد} پشت سر هم برای {side}."
  next: "برای بازی منصفانه‌تر: {changes}."
  next-none: بازی بعدی بدون آوانس منصفانه‌تر است.
  handicap: "آوانس: {changes}."
  accept: قبول
  accept-and-play: بازی دوباره با این تغییر
  drop: برداشتن آوانس
  on-screen: روی صفحه‌نمایش
  with-handicap: با آوانس
  remove: حذف این نتیجه

# The screen on which the app holds the cards of a printed board.
deck:
  title: کارت‌ها
  first: روی کارتی که به آن رسیده‌اید بزنید.
  at: "{name} در {place}"
  left: برای {players:بازیکن} چیده شده و {n:کارت} هنوز به پشت است.
  new: بازی تازه
  new-warning: همهٔ کارت‌ها به پشت برمی‌گردند و بُر می‌خورند.
  shuffle: بُر بزن و بچین
spinner:
  title: گردونه
lobby:
  at-table: سر میز شما
  aloud: راهنماها را با صدا بخوان
turn:
  read-aloud: بلند بخوان
