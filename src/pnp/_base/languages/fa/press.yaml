# The quick kit, which needs no scissors.
quick:
  fetch: "*این‌ها را بیاورید:* {things:and}. قیچی و چسب لازم نیست."
  die: یک تاس معمولی
  markers: "{n:سکه، دکمه یا لگو}"

# The work of making a kit.
craft:
  estimate: "برای {work:and} حدود {minutes:دقیقه} وقت بگذارید."
  nothing-to-cut: "چیزی برای بریدن نیست. چاپ حدود {minutes:دقیقه} طول می‌کشد."
  pieces: "{n:قطعه}"
  metres: "{n:متر} برش"
  folds: "{n:خط} تا"
  joints: "{n:اتصال}"

cover:
  household: با وسایل خانه، کمتر بسازید
  rest: چه چیزهای دیگری لازم است
  lacking: "این فقط بخشی از بسته است. برای بازی، این‌ها را هم از بقیهٔ بسته بیاورید: {parts}."
  instead: به‌جای بعضی از آن‌ها می‌توانید از وسایل خانه استفاده کنید.

missing-part:
  quick: این بازی بستهٔ فوری ندارد. بستهٔ کامل را چاپ کنید.

option:
  not-quick:
    only: بستهٔ فوری یک‌جا چاپ می‌شود. برای چاپ چند بخش، بستهٔ کامل را انتخاب کنید.
    split: بستهٔ فوری مقوا نمی‌خواهد و برای همین یک فایل است.
    backs: بستهٔ فوری کارت ندارد که پشت داشته باشد.
    bleed: در بستهٔ فوری چیزی بریده نمی‌شود، پس حاشیهٔ برش ندارد.
    cell: اندازهٔ خانه‌های بستهٔ فوری با کاغذ تنظیم می‌شود. برای خانه‌های بزرگ‌تر، کاغذ بزرگ‌تری انتخاب کنید.
    cutter: در بستهٔ فوری چیزی بریده نمی‌شود، پس دستگاه برش نمی‌خواهد.

# The quick kit and the full kit, where the app offers them side by side.
kits:
  choose: کدام بسته
  quick: بستهٔ فوری
  full: بستهٔ کامل
  about-quick: بدون قیچی و چسب
  about-full: با قطعه‌های بریدنی
  minutes: "آماده در {minutes:دقیقه}"
  of: "({name}، {paper})"
  a4: A4
  letter: Letter
  saved: فایل PDF را از پوشهٔ بارگیری‌ها باز کنید و روی کاغذ {paper} با اندازهٔ ۱۰۰٪ چاپ کنید.
  not-fetched: این بستهٔ آماده اینترنت می‌خواهد. بدون اینترنت، «چاپ» را روی همان صفحه بزنید تا بسته همین‌جا ساخته شود.

home:
  lead: چاپ کنید، یا همین حالا بازی کنید
  games: بازی‌ها
  play-now: همین حالا اینجا بازی کنید
  more-options: گزینه‌های بیشتر چاپ
  age: از {n} سال
  players: "{fewest} تا {n} بازیکن"
  player-count: "{n:بازیکن}"
  minutes: حدود {n:دقیقه} بازی
  design: بازی خودتان را بسازید
  about-design: خانه یا قلعهٔ خودتان را بکشید و خانواده‌تان را در آن بگذارید. از همین‌جا شروع کنید، یا روی هر صفحه «طراحی» را بزنید.
  about-open: صفحه، گزارش بازی یا نسخهٔ پشتیبانی در یک فایل دارید؟
  size: DELETE

# Choosing among the bundled boards, on the home screen.
finder:
  title: صفحه‌ای مناسب خانواده‌تان پیدا کنید
  age: سن کوچک‌ترین
  players: تعداد بازیکن
  minutes: وقت بازی
  any: همه
  ages: "{n} تا {to}"
  older: "{n} به بالا"
  at-most: "{n:دقیقه}"
  found: "{n:صفحه} برای انتخاب"
  none: هیچ صفحه‌ای با همهٔ این‌ها جور نیست.
  show-all: نمایش همه

part: {blanks: قطعه‌های سفید برای نقاشی}

print:
  about-quick: بستهٔ فوری یک‌جا چاپ می‌شود و بریدنی ندارد. برای پشت قطعه‌ها، بخش‌های جدا، قطعه‌های سفید و دستگاه برش، بستهٔ کامل را انتخاب کنید.
  more-for-quick: قالب فایل و کد QR

site: {a4: DELETE, letter: DELETE, kit: DELETE, kit-not-fetched: DELETE}
