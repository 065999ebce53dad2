# The words that all games share.
# No native speaker has proofread this file.

# How this language writes numbers, plurals and lists, everywhere.
language:
  direction: rtl
  digits: "۰۱۲۳۴۵۶۷۸۹٫٬"
  plural: n != 1
  and: "{first} و {last}"
  or: "{first} یا {last}"
  comma: "، "

# The foot of every printed page.
footer:
  page: صفحهٔ {n}
  scale: چاپ در اندازهٔ ۱۰۰٪
  flip-long: برگرداندن از لبهٔ بلند
  flip-short: برگرداندن از لبهٔ کوتاه
  ruler: "{n} میلی‌متر"

# Notes printed on the sheets of pieces.
sheet:
  fold: از این خط تا کنید، طوری که طرح‌ها بیرون بمانند. دو نیمه را به هم بچسبانید و بعد برش بزنید.
  blank: این صفحه خالی است

# The kit's cover, with its table of contents and how to make the kit.
cover:
  title: جلد
  contents: محتویات بسته
  columns: [بخش, صفحه, چاپ روی]
  paper: کاغذ
  card: مقوا
  range: "{first} تا {last}"
  making: روش ساخت
  print: >-
    روی کاغذ {paper} و در اندازهٔ ۱۰۰٪ *چاپ کنید* (اندازهٔ واقعی، بدون کوچک‌کردن). خط‌کش پایین هر صفحه
    باید ۵۰ میلی‌متر باشد.
  one-sided: یک‌رو چاپ کنید.
  duplex: همهٔ فایل را *پشت‌ورو* و با {flip} چاپ کنید.
  on-card: "*این صفحه‌ها را روی مقوا چاپ کنید:* {pages}. برای بقیه کاغذ معمولی کافی است."
  split: "*فایلی را که نامش با card تمام می‌شود روی مقوا چاپ کنید*؛ صفحه‌های آن جداگانه شماره خورده‌اند."
  fold: برگه‌هایی را که خط‌چین سرتاسری دارند *تا کنید* و دو نیمه را پشت‌به‌پشت بچسبانید (اگر روی کاغذ چاپ کرده‌اید، لایشان مقوا بگذارید).
  glue: >-
    چاپگرتان روی مقوا چاپ نمی‌کند؟ کل برگه را روی مقوا (مثلاً مقوای جعبهٔ شیرینی) یا، برای قطعه‌های تخت، روی
    فوم‌برد *بچسبانید*. چسب را تا لبه‌ها بزنید و بگذارید زیر چند کتاب خشک شود. برای قطعه‌های تاشو مقوای نازک لازم است.
  cut: >-
    با قیچی، یا با کاتر و خط‌کش فلزی، روی خط‌های نازک *برش بزنید*؛ از بلندترین خط شروع کنید. کار با کاتر را به
    بزرگ‌ترها بسپارید. خط‌چین‌های صاف جای تا هستند.
  pawns: "*مهره‌ها:* هر مهره را به شکل چادر تا کنید، دو پایه را به زیر تا بزنید و روی هم بچسبانید."
  pawn-figure: مهره، پیش و پس از تاکردن

# The names of the sheets of pieces, in the kit's contents and footers.
pieces:
  spare: قطعه‌های یدکی
  pawns: "{n} مهره"
  pawns-note: از روی خط‌چین‌ها تا کنید

# The printed board, when it is split over several pages.
panel:
  title: صفحهٔ بازی
  note: تکهٔ {n}، خانه‌های {cells}
  figure: چیدمان تکه‌ها
  assembly: >-
    *صفحهٔ بازی:* تکه‌ها را طوری بچینید که شماره‌های یکسانِ لبه‌ها کنار هم قرار بگیرند. آن‌ها را از
    پشت با نوارچسب به هم وصل کنید تا بتوان صفحه را تا کرد.

# The printed box and its instructions.
box:
  lid: درِ جعبه
  tray: بدنهٔ جعبه
  note: "اندازهٔ داخل: {width} در {length} در {depth} میلی‌متر"
  glue: جای چسب
  lap: "{part}: تکهٔ بعدی را روی این نوار بچسبانید"
  making: ساخت جعبه
  steps:
    - روی مقوای ضخیم چاپ کنید. دور شکل‌ها را روی خط نازک *برش بزنید* و روی خط‌چین‌ها خط تا بیندازید.
    - اگر در یا بدنهٔ جعبه چند تکه است، هر تکه را روی نوار سفید تکهٔ قبلی *بچسبانید*.
    - دیواره‌ها را طوری *تا کنید* که طرح بیرون بماند، و چهار زبانه را از داخل به دیواره‌های کوتاه بچسبانید.
    - اول صفحهٔ بازی و قطعه‌های بزرگ را در جعبه بگذارید و قطعه‌های کوچک را روی آن‌ها.

# The note for a copy shop.
shop:
  all: "برای چاپخانه: چاپ در اندازهٔ ۱۰۰٪ روی برگهٔ {width} در {height} میلی‌متر، {ink}، {sides}."
  full: رنگی
  low: سیاه‌وسفید
  single: یک‌رو
  duplex: پشت‌ورو ({flip})
  paper: "فایلی که نامش با paper تمام می‌شود ({n} صفحه): کاغذ معمولی ۸۰ تا ۱۰۰ گرمی."
  card: "فایلی که نامش با card تمام می‌شود ({n} صفحه): مقوای مات ۲۵۰ تا ۳۰۰ گرمی."
  board: "صفحهٔ بازی: برش در اندازهٔ {width} در {height} میلی‌متر (TrimBox)، با {bleed} میلی‌متر اضافه‌برش."

# The instructions for cutting machines.
machine:
  silhouette: >-
    *دستگاه Silhouette:* نشانه‌های تنظیم را فعال کنید (یک مربع و دو گوشه، با فاصلهٔ {inset} میلی‌متر از لبه‌ها،
    طول {arm} و ضخامت {thickness} میلی‌متر). در تنظیمات Studio، در بخش Import، گزینهٔ DXF را روی As-is بگذارید،
    وگرنه اندازه عوض می‌شود. فایل برشِ هم‌شمارهٔ صفحه را باز کنید و وسط صفحه
    بگذارید. خط‌های آبی برای خط تا و خط‌های قرمز برای برش هستند.
  cricut: >-
    *دستگاه Cricut:* هر تصویرِ پوشه‌ای را که نامش با cricut تمام می‌شود در حالت Print Then Cut بارگذاری کنید،
    گزینهٔ Bleed را فعال کنید و عرض تصویر را این‌طور تنظیم کنید: {widths}.
  width: "{file} با عرض {mm} میلی‌متر"
  by-dpi: تعداد پیکسل‌ها تقسیم بر dpi، به اینچ
  hinged: پس از برش، هر کارت را از روی خط‌چین *تا کنید* و پشت و روی آن را به هم بچسبانید.

# The titles of the kit's pages to read, and the note on our own rulings.
page:
  rules: قوانین
  setup: نقشهٔ چیدمان
  ruling: "نشان † یعنی این قاعده را خودمان گذاشته‌ایم، چون در قوانین منتشرشده نیامده بود یا به آن دسترسی نداشتیم."

# The printer calibration sheet.
calibrate:
  title: تنظیم چاپگر
  steps:
    - هر دو صفحه را روی *یک برگه*، در اندازهٔ ۱۰۰٪، پشت‌ورو و با {flip} چاپ کنید.
    - "*مقیاس:* هر دو خط‌کش باید ۱۰۰ میلی‌متر باشند. اگر نیستند، کوچک‌کردن خودکار را خاموش کنید و دوباره چاپ کنید."
    - >-
      *جابه‌جایی:* برگه را جلوی نور پنجره بگیرید، طوری که همین طرف آن رو به شما باشد. در ردیف X خطی را پیدا کنید
      که درست در امتداد یکی از خط‌های پشت برگه است و عددش را بخوانید. برای ستون Y هم همین کار را بکنید.
  by-command:
    - "دو عدد را به دستور ساخت بدهید، اول X و بعد Y. نمونه:\npnp build --backs duplex --back-offset 0.5,-1"
    - برای اطمینان، pnp calibrate را با همان دو عدد اجرا کنید. حالا خط‌های صفر باید در امتداد هم باشند.
  in-app:
    - "در صفحهٔ چاپ *دورو* را انتخاب کنید. عدد X را در *پشت‌ها به راست* و عدد Y را در *پشت‌ها به پایین* بنویسید."
    - برای اطمینان، این برگه را دوباره بگیرید و چاپ کنید. حالا خط‌های صفر باید در امتداد هم باشند.

# The Print screen.
print:
  calibration: برگهٔ تنظیم چاپگر
  about-calibration: یک برگه که مقیاس چاپگر را می‌سنجد و نشان می‌دهد پشت‌ها چقدر جابه‌جا می‌شوند.
  calibration-paper: برگهٔ تنظیم به کاغذ عمودی در اندازهٔ A4 یا Letter یا بزرگ‌تر نیاز دارد.
  sign: "مثبت یا منفی: {name}"
  correct: "اول این را درست کنید:"
  tile: "کاشی {n}: {name}"
  card-pixels: اندازهٔ کارت‌ها
  card-width: پهنا (پیکسل)
  card-height: بلندی (پیکسل)
  export-bleed: رنگِ بیرون از خط برش (میلی‌متر)
  export-cell: ضلع هر خانه (میلی‌متر)
  export-players: بازیکن‌ها
  export-place: جای پرونده‌های دیگر
  paper: کاغذ
  custom: اندازهٔ دیگر
  width: پهنا (میلی‌متر)
  height: بلندی (میلی‌متر)
  lang: زبان بسته
  ink: جوهر
  backs: پشت قطعه‌ها
  about-fold: پشت هر قطعه کنار رویش چاپ می‌شود. تا کنید و بچسبانید؛ با هر چاپگری می‌شود.
  about-duplex: برای چاپگری که دو رو چاپ می‌کند. اول یک برگ را امتحان کنید.
  about-none: فقط روی قطعه‌ها، برای کاور یا پشت ساده.
  flip: چاپگر برگ را برمی‌گرداند از
  right: پشت‌ها به راست (میلی‌متر)
  down: پشت‌ها به پایین (میلی‌متر)
  contents: چه چیزهایی چاپ شود
  piece: قطعه‌های تکی
  pick: قطعه‌ای انتخاب کنید…
  whole: همهٔ بسته
  more: چاپخانه، دستگاه برش و بیشتر
  bleed: حاشیهٔ برش (میلی‌متر)
  cell: اندازهٔ خانه (میلی‌متر)
  cutter: دستگاه برش
  cut-lines: افزودن مسیرهای برش، با قالب SVG
  split: یک فایل برای کاغذ و یکی برای مقوا
  format: نوع فایل
  lacking: برگه‌های PNG و Cricut را نمی‌شود در مرورگر ساخت. برای آن‌ها برنامهٔ pnp باید روی رایانه نصب باشد.
  dpi: نقطه در اینچ
  link: نشانی وب این برنامه، برای کد QR
  bad-number: "{name} باید عددی از {low} تا {high} باشد."
  preview: برگ‌ها
  page: برگ {n}
  pages: "{n} برگ"
  scale: در اندازهٔ ۱۰۰٪ چاپ کنید
  closer: از نزدیک
  previous: قبلی
  next: بعدی
  download: دریافت
  making: بستهٔ شما آماده می‌شود…
  export: تصویرها و بازی آنلاین

# The export form on the Print screen, and the notes inside a Tabletop Simulator save.
export:
  own-size: همان اندازهٔ بسته
  poker: "پوکر: {width} در {height} پیکسل"
  bridge: "بریج: {width} در {height} پیکسل"
  mini: "کوچک: {width} در {height} پیکسل"
  about-template: هر کارت تا جایی که شکلش اجازه بدهد قالب چاپخانه را پر می‌کند. این پیکسل‌ها ۳٫۲ میلی‌متر رنگِ بیرون از خط برش را هم در بر دارند، مگر آنکه پایین عدد دیگری بنویسید. کارت‌های بزرگ‌تر شاید خانه‌های بزرگ‌تری بخواهند.
  bad-template: پهنا و بلندی را از {low} تا {high} پیکسل بنویسید، طوری که برای رنگِ بیرون از خط برش هم جا باشد.
  about-place: پوشه‌ای در وب که آن‌ها را در آن بارگذاری می‌کنید، یا مسیر کامل پوشه‌ای در رایانهٔ خودتان. بازیکن‌های دیگر فقط وقتی آن‌ها را می‌بینند که در وب باشند.
  web-page: این نشانی یک صفحهٔ وب است، نه پوشهٔ پرونده‌ها؛ پس تصویرها بار نمی‌شوند. سایتی مانند GitHub Pages را به کار ببرید که هر پرونده را با نام خودش می‌دهد، یا پوشه‌ای در رایانهٔ خودتان را.
  github-page: "این نشانی یک صفحهٔ وب است، نه پوشهٔ پرونده‌ها؛ پس تصویرها بار نمی‌شوند. این را به کار ببرید: {address}"
  rules: قانون‌ها
  box: قطعه‌های یدکی
  die: تاس
  roll: تاس جای گردونه را می‌گیرد و همان شانس‌ها را دارد. نشانگر را روی آن ببرید و R را بزنید.
  bag: گردونه
  draw: هیچ تاسی شانس‌های این گردونه را ندارد، پس کیسه جای آن را می‌گیرد. یک ژتون بیرون بکشید و سر جایش برگردانید.
  dealt: کارت‌های پشت‌ورو هنگام باز شدن این بازی بُر خوردند و چیده شدند. برای رو کردن کارت، نشانگر را روی آن ببرید و F را بزنید.
  set-up: "چیده‌شده برای {n} بازیکن. قانون‌ها در سمت چپ میز است: برای خواندن، Alt را روی آن نگه دارید."
  seat: "{owner} روی صندلی بنفش می‌نشیند. کسی روی صندلی سیاه ننشیند، چون همه‌چیز را می‌بیند."
  images: تصویرها
  tabletop-simulator: Tabletop Simulator
  about-images: هر طرح یک بار به صورت پروندهٔ PNG، با فهرستی از تعداد و اندازهٔ هر قطعه.
  about-tabletop-simulator: یک بازی ذخیره‌شده که همه‌چیزش چیده شده است. پروندهٔ JSON آن را در پوشهٔ Saves برنامه بگذارید. ما آن را در خود Tabletop Simulator امتحان نکرده‌ایم.
  no-place: "بنویسید پرونده‌ها کجا خواهند بود: نشانی یک پوشه در وب، یا مسیر کامل یک پوشه."
  start: گرفتن پروندهٔ فشرده

# The printed report on simulated games.
report:
  title: "گزارش بازی: {name}"
  footer: بازی‌های رایانه‌ای
  played: "{games} بازی {players} نفره، با بذر تصادفی {seed}."
  wins: "*برد {side}* ({level}): {rate}٪ (بازهٔ اطمینان ۹۵٪: از {low}٪ تا {high}٪)."
  length: "*طول بازی:* به‌طور میانگین {mean} دور؛ از هر ده بازی، نُه بازی بین {p5} تا {p95} دور طول می‌کشد."
  shares: "*{title}:* {shares}."
  share: "{name}: {n}٪"
  endings: پایان بازی‌ها
  unvisited: "{n} خانه هست که کسی به آن نرفت."
  all-visited: از همهٔ خانه‌ها استفاده شد.
  percent: "{n}٪"
  reddest: "سهم قرمزترین خانه {share}٪ از {total} مورد است."
  never: هرگز پیش نیامد.
  cross: ضربدر یعنی کسی به آنجا نرفت.
  lengths: طول بازی
  lengths-caption: سهم بازی‌ها بر حسب تعداد دورها
  rates: برد {side} بر حسب تعداد بازیکنان
  rates-caption: خط‌های روی میله‌ها بازهٔ اطمینان ۹۵٪ هستند
  players: "{n} نفره"

# The verdict on a board's balance, in reports.
report-verdict:
  among-equals: در این بازی‌های رایانه‌ای، با بازیکنان {level}، {finding}؛ نتیجهٔ بازی آدم‌ها ممکن است فرق کند.
  uneven: >-
    در این بازی‌های رایانه‌ای بیشترِ بردها سهم {side} بود؛ تعادل نقشه فقط وقتی سنجیده می‌شود که هر دو طرف را
    ربات‌های هم‌سطحِ خودِ برنامه بازی کنند.
  endless: بازی‌ها کمتر از آن به پایان می‌رسند که بتوان تعادل را سنجید
  favours: نقشه به نفع {side} است
  unsure: هیچ طرفی برتری روشنی ندارد، ولی برای اطمینان بازی‌های بیشتری لازم است
  fair: نقشه متعادل است
  leans: نقشه کمی به نفع {side} است

# The bots' levels, within a sentence.
levels: {random: تصادفی, beginner: تازه‌کار, skilled: ماهر, expert: استاد}

# How games ended, in reports.
report-endings:
  round-limit: توقف در سقف دورها

# The titles of the heat maps in a printed report.
heat-maps:
  visits: محل رفت‌وآمد همه

# The choices of heat map in Design's fairness meter.
heat-map:
  visits: محل رفت‌وآمد همه

# The printed book of boards.
book:
  title: دفترچهٔ نقشه‌ها
  balance: >-
    *برد {side}: {rate}٪* از {games} بازی رایانه‌ای {players} نفره در سطح {level} (بازهٔ اطمینان ۹۵٪: از {low}٪ تا {high}٪).
  custom: این نقشه سفارشی است و به قطعه‌های بستهٔ خودش نیاز دارد.

# The rule changes that a search for balance proposes.
balance:
  with: در بازی {players} نفره، {change}
  or: "{first} یا {last}"

# The win rates at each level of bot, in one line of text.
by-level:
  all: "برد {side} در هر سطح: {figures}."
  wins: "{level} {rate}٪ (خطا {error})"
  with-away: "{level} {rate}٪ (خطا {error}؛ {away}٪ بازیکنان نجات می‌یابند)"

# The frame of the app, and words that several screens share.
app:
  language: فارسی
  title: چاپ و بازی
  percent: "{n}٪"
  home: همهٔ صفحه‌ها
  places: با این صفحه چه کنیم
  design: طراحی
  play: بازی
  print: چاپ
  close: بستن
  cancel: لغو
  loading: در حال آماده شدن…
  not-saved: ذخیره نشده
  saved-as: با نام {file} ذخیره شد
  no-board: آن صفحه دیگر اینجا نیست. صفحهٔ دیگری انتخاب کنید.
  unreachable: برنامه متوقف شده است. کار شما همین‌جا می‌ماند و با اجرای دوبارهٔ pnp edit در همان پوشه ادامه پیدا می‌کند.
  cannot-keep: این مرورگر نمی‌تواند کار ذخیره‌نشده را نگه دارد. پیش از بستن یا تازه کردن صفحه، ذخیره کنید.
  scrambled-canvas: محافظت این مرورگر در برابر انگشت‌نگاری، تصویرها را به نویز تبدیل می‌کند؛ برای همین چیزی ذخیره نشد. به این سایت اجازهٔ خواندن داده‌های canvas را بدهید (نماد تصویر در نوار نشانی)، یا privacy.resistFingerprinting را در about:config خاموش کنید، یا از مرورگر دیگری استفاده کنید.

# The home screen, and opening and deleting boards.
home:
  welcome: صفحه‌ای را برای بازی یا چاپ بردارید، یا آن را مال خودتان کنید.
  mine: صفحه‌های شما
  open: باز کردن فایل
  surprise: غافلگیرم کن
  size: "{width} در {height} خانه"
  wanted: صفحه‌ای را برای شروع انتخاب کنید. با نام {file} ذخیره می‌شود.
  discard: دور ریختن تغییرها
  discard-warning: آنچه از این صفحه ذخیره نکرده‌اید برای همیشه از بین می‌رود.
  delete: حذف صفحه
  delete-warning: این صفحه، عکس‌ها و بازی‌هایش برای همیشه از بین می‌روند.
  discard-title: تغییرهای «{name}» دور ریخته شود؟
  delete-title: «{name}» حذف شود؟
  delete-games: "{n:بازی ذخیره‌شده/بازی ذخیره‌شده} هم با آن حذف می‌شود."
  not-a-board: فایل {file} صفحهٔ بازی نیست. فایل yaml یا zip یک صفحه، گزارش یک بازی یا یک نسخهٔ پشتیبان را انتخاب کنید. عکس‌ها در طراحی، در بخش خانواده اضافه می‌شوند.
  copy: این رونوشتی از {file} است. تغییرهای اینجا آن فایل را عوض نمی‌کند.
  second-copy: از {file} صفحهٔ دیگری دارید؛ پس این یک رونوشت جداگانه است.
  already-here: فایل {file} را از پیش دارید؛ پس رونوشتی ساخته نشد.
  left-out: "این فایل‌ها کنار گذاشته شدند، چون به هیچ تصویری نمی‌خورند یا این مرورگر نمی‌تواند آن‌ها را بخواند: {files}"
  record-of: فایل {file} گزارش یک بازی است که به هیچ‌یک از صفحه‌های اینجا نمی‌خورد. نخست صفحهٔ «{name}» را، همان‌طور که هنگام بازی بود، باز کنید.
  record-of-none: فایل {file} به گزارش بازی می‌ماند، ولی به هیچ‌یک از صفحه‌های اینجا نمی‌خورد. نخست صفحه‌ای را باز کنید که بازی روی آن انجام شده است.

# Backing up and restoring, on the home screen.
backup:
  download: پشتیبان‌گیری از همه
  restored: "{boards:صفحه/صفحه} و {games:بازی/بازی} بازگردانده شد. چیزی جایگزین نشد."
  nothing-new: هرچه در این نسخهٔ پشتیبان هست، از پیش اینجاست.
  too-large: این‌همه در یک نسخهٔ پشتیبان جا نمی‌شود. چند صفحه را یکی‌یکی بارگیری و حذف کنید و دوباره امتحان کنید.

# The reasons for refusing a zip file in the app.
zip:
  damaged: فایل {file} آسیب دیده است. آن را دوباره بارگیری یا کپی کنید.
  encrypted: فایل {file} رمز دارد. فایل‌ها را دوباره و بدون رمز فشرده کنید.
  too-large: فایل {file} بیش از اندازه بزرگ است. فایل zip می‌تواند تا {mb} مگابایت باشد، بازشده‌اش تا {unpacked} مگابایت شود و تا {files} فایل داشته باشد. تصویرها را کوچک‌تر کنید یا چندتایی را کنار بگذارید.
  no-layout: فایل {file} صفحهٔ بازی نیست. فایل zip یک صفحه، یک فایل yaml و تصویرهای آن را دارد.
  several: فایل {file} چند صفحه دارد. هر صفحه را در یک فایل zip جدا بگذارید.
  unusual: فایل {file} یک zip معمولی نیست؛ پس باز نشد. فقط صفحه و تصویرهایش را در یک پوشه بگذارید و آن پوشه را فشرده کنید.
  newer: فایل {file} پشتیبانِ نسخهٔ تازه‌تری از برنامه است. برنامه را به‌روز کنید و دوباره امتحان کنید.

# The Design screen.
design:
  tools: ابزارها
  board: صفحه
  rules: قانون‌ها
  deck: کارت‌ها
  family: خانواده
  check: بررسی
  sections: بخش‌های طراحی
  undo: واگرد
  redo: از نو
  zoom: بزرگ‌نمایی
  save: ذخیره
  saved: ذخیره شده
  saved-but: همه چیز جز «{field}» ذخیره شد. {reason}
  left: "{n} مانده"
  over: "{n} اضافه"
  about: دربارهٔ این صفحه
  name: نام
  author: سازنده
  notes: یادداشت برای چاپ
  size: اندازه
  width: ستون‌ها
  height: ردیف‌ها
  fewer: "کمتر: {name}"
  more: "بیشتر: {name}"
  house-rules: قانون‌های خانگی
  scope: تنظیم برای
  any-players: هر تعداد
  players: بازیکنان
  varies: "{n} بازیکن: {value}"
  total: "{have} از {wanted}"
  deck-total: روی هم {n} کارت
  waivers: کنار گذاشتن قانون‌های چیدمان
  download: دریافت فایل صفحه
  hold: برای کشیدن، انگشت را لحظه‌ای نگه دارید.
  keys: با پیکان‌ها حرکت کنید و با Enter بزنید. Shift با پیکان می‌کشد یا دیوار را انتخاب می‌کند.
  photo: افزودن عکس
  change-photo: تغییر عکس
  remove-photo: "حذف عکس: {name}"
  photos: خانواده‌تان را به بازی بیاورید. عکس‌ها هرگز از این دستگاه بیرون نمی‌روند.
  bad-photo: این مرورگر نمی‌تواند {file} را به‌عنوان تصویر باز کند. آن را با قالب JPEG یا PNG ذخیره کنید و دوباره امتحان کنید.
  frame-photo: چهره را در قاب بگذارید
  frame-help: تصویر را بکشید یا از کلیدهای پیکان استفاده کنید.
  use-photo: همین عکس
  legal: بی‌ایراد
  problems: "{n} مشکل"
  unreadable: فایل خوانده نمی‌شود
  mend-file: آن را در ویرایشگر متن درست کنید. این صفحه با هر ذخیره به‌روز می‌شود.
  fix: درستش کن
  fixed: آنچه «درستش کن» تغییر داد
  more-steps: و {n} تغییر دیگر
  allow: اشکالی ندارد
  whole: تمام تصویر
  whole-help: چیزی بریده نمی‌شود. تصویر کوچک‌تر چاپ می‌شود تا جا شود.
  much-cut: "{share} از آن بریده می‌شود؛ برای نگه‌داشتن همه‌اش «تمام تصویر» را بزنید."

# Sharing a board as a link, and opening such a link.
link:
  share: فرستادن با پیوند
  about: پیوند همهٔ صفحه را همان‌طور که اکنون هست در خود دارد؛ با نام‌ها و یادداشت‌ها، ولی بدون عکس‌ها. چیزی بارگذاری نمی‌شود.
  opens: باز می‌شود در
  link: پیوند
  copy: کپی
  copied: کپی شد
  send: فرستادن…
  only-here: این نشانیِ رایانهٔ خود شماست. برای دیگران فایل صفحه را بفرستید.
  long: این پیوند بلند است و بعضی برنامه‌ها کوتاهش می‌کنند. فایل صفحه مطمئن‌تر است.
  damaged: این پیوند ناقص یا خراب است. دوباره آن را بخواهید، یا فایل صفحه را بگیرید.
  oversized: این پیوند از هر صفحه‌ای بزرگ‌تر است، پس باز نشد.
  newer: این پیوند از نسخهٔ تازه‌تر برنامه است. برنامه را به‌روز کنید و دوباره بازش کنید.
  no-board: در این پیوند صفحه‌ای نیست که برنامه بتواند بخواند. دوباره آن را بخواهید.

# The fairness meter in Design.
meter:
  title: عادلانه است؟
  waits: مشکل‌ها که برطرف شوند، ربات‌ها بازی می‌کنند.
  wins: سهم برد {side} میان ربات‌های هر سطح
  easy: آسان برای {side}
  beginner: تازه‌کار
  skilled: ماهر
  expert: استاد
  got-away: "{share} بازیکنان جان به در می‌برند"
  playing: تا اینجا {n} بازی…
  played: "{n} بازی در هر سطح. آدم‌ها شاید جور دیگری بازی کنند."
  heat: نقشهٔ گرمایی
  no-heat: بدون نقشهٔ گرمایی
  watch: تماشای یک بازی

# The fairness meter's verdicts.
verdict:
  endless: بیشتر بازی‌ها تمام نمی‌شوند
  favours: به سود {side}
  unsure: هنوز معلوم نیست
  fair: عادلانه
  leans: کمی به سود {side}

# A board's problems, as Design lists them.
problem:
  on-line: "خط {n}: {message}."
  more-cells: "{first} و {n} خانهٔ دیگر"
  count: "{name}: {have} از {wanted}"
  with-players: (با {players} بازیکن.)
  waived: قانونی که همیشه برقرار است خاموش شده.
  size: این اندازهٔ استاندارد، یعنی {n} در {m}، نیست.
  size-limits: هر ضلع باید {n} تا {m} خانه داشته باشد.
  unplayable: با {players} بازیکن، در {games} بازی آزمایشی هیچ بردی به {side} نرسید.

# The cure that Design shows under each problem.
hint:
  waived: در پایین «قانون‌ها» تیک آن را بردارید.
  size: ستون‌ها و ردیف‌ها را برگردانید، یا برای نگه داشتن این اندازه «درستش کن» را بزنید.
  size-limits: ستون‌ها یا ردیف‌ها را تغییر دهید.
  unplayable: "به آن‌ها فرصتی بدهید: «قانون‌ها» و چیزهای روی صفحه را ببینید."

# The layout rules that can be switched off in Design.
waiver:
  size: هر اندازه‌ای
  in-vain: قانونی که نمی‌شود کنار گذاشت

# The reasons for refusing an edit in Design.
refusal:
  gone: آن دیگر روی این صفحه نیست.
  off-board: آن خانه بیرون از صفحه است.
  number: عددی درست از {low} تا {high} بنویسید.
  long: "{over} حرف کوتاه‌ترش کنید. {most} حرف جا دارد."
  no-name: صفحه باید نامی داشته باشد.
  no-fix: «درستش کن» راهی پیدا نکرد. راهنمایی‌ها را دنبال کنید و دوباره امتحان کنید.
  illegal: اول مشکل‌های صفحه را در «طراحی» برطرف کنید.

# The changes that Fix it reports.
step:
  allow-size: پذیرفتن این اندازه
  resize: تغییر به نزدیک‌ترین اندازهٔ مجاز
  unwaive: روشن کردن دوبارهٔ قانون‌هایی که همیشه برقرارند

# The parts of a kit, on the Print screen.
part: {cover: جلد, rules: قانون‌ها, setup: نقشهٔ چیدمان, board: صفحهٔ بازی, tokens: ژتون‌ها, pawns: مهره‌ها, box: جعبه}

# The choices of backs on the Print screen.
print-backs: {fold: تاشو, duplex: دورو, none: بدون پشت}

# The choices of flip edge on the Print screen.
print-flip: {long: لبهٔ بلند, short: لبهٔ کوتاه}

# The choices of ink on the Print screen.
print-ink: {full: تمام‌رنگی, low: فقط خط}

# The choices of file format on the Print screen.
print-format: {pdf: PDF, svg: SVG, png: PNG}

# The choices of cutting machine on the Print screen.
print-cutter: {none: هیچ}

# The "Make it fair" dialog in Design.
fair:
  title: عادلانه‌اش کن
  intro: ربات‌ها تغییرهای کوچکی را امتحان می‌کنند تا هر طرف حدود نیمی از بازی‌ها را ببرد. پیش از آنکه صفحه‌تان عوض شود، تغییرها را می‌بینید.
  level: در سطح
  keep-board: فقط قانون‌ها عوض شوند، نه صفحه
  start: پیدا کردن تغییرها
  searching: ربات‌ها دارند تغییرها را امتحان می‌کنند. شاید چند دقیقه طول بکشد.
  already: همین حالا هم عادلانه است. تغییری لازم نیست.
  none: هیچ‌یک از تغییرهایی که ربات‌ها امتحان کردند آن را عادلانه‌تر نکرد.
  near: این عادلانه‌ترین چیزی است که ربات‌ها پیدا کردند.
  wins: "{level}: سهم برد {side} در بازی‌های تازه"
  before: اکنون
  after: پس از تغییر
  accept: این تغییرها را بده
  decline: صفحهٔ خودم بماند

# The Play screen's errors, and its names for people and bots.
play:
  not-legal: این صفحه یکی از قاعده‌ها را رعایت نمی‌کند و هنوز نمی‌شود با آن بازی کرد.
  mend: درست کردن در «طراحی»
  bad-seats: این بازیکن‌ها به این بازی نمی‌خورند. دوباره انتخاب کنید.
  not-your-turn: نوبت کس دیگری است.
  cannot-unseal: این بازی را نسخهٔ دیگری از برنامه ذخیره کرده است و اینجا باز نمی‌شود.
  newer-game: این بازی را نسخهٔ تازه‌تری از برنامه ذخیره کرده است. برای باز کردنش برنامه را به‌روز کنید.
  no-game: آن بازی دیگر اینجا نیست.
  other-board: این بازی روی «{name}» انجام شده است. اول آن صفحه و بعد این فایل را باز کنید.
  bad-record: این بازی به این صفحه نمی‌خورد. صفحه‌ای را باز کنید که بازی روی آن انجام شده است. ({why})
  no-record: فایل {file} بازی ضبط‌شده نیست. {why}
  empty-record: فایل {file} بازی ضبط‌شده نیست.
  no-spinner: این بازی گردونه ندارد.
  person: بازیکن {n}
  beginner: تازه‌کار
  skilled: ماهر
  expert: استاد
  bot: ربات {level}
  round: دور {n}

# The Play screen before a game, and its lists of saved games.
lobby:
  title: بازی روی همین دستگاه
  players: تعداد بازیکن‌ها
  side: نقش من
  plays: "{player} در نقش {names}"
  won: "برنده: {name}"
  no-winner: کسی نبرد
  who: چه کسی {name} را بازی می‌کند
  role: نفر {n}
  several: یک بازیکن می‌تواند چند نقش را بازی کند.
  teach: قاعده‌ها را حین بازی یاد بده
  start: شروع
  watch-bots: تماشای بازی ربات‌ها
  open: باز کردن بازی ضبط‌شده
  going: بازی‌های نیمه‌کاره
  finished: بازی‌های تمام‌شده
  over: پایان در دور {n}
  older: پیش از تغییر صفحه بازی شده است
  continue: ادامه
  watch: تماشا
  remove: حذف این بازی
  remove-warning: این بازی برای همیشه از بین می‌رود.
  on-paper: روی صفحهٔ چاپی
  which: کدام بازی؟
  game: بازی {n}
  thinking: ربات‌ها بازی می‌کنند…

# The Play screen during a game.
turn:
  thinking: دارد فکر می‌کند…
  back: انصراف
  hint: راهنما
  hint-is: "پیشنهاد: {taps}"
  then: "، سپس "
  undo: برگشت
  peeked: حرکت پس گرفته شد. چون نتیجه‌اش را دیده بودید، کنار نامتان شمرده می‌شود.
  peeks: "{n} بار با برگشت یا ذخیرهٔ بازی، جلوتر را دیده است."
  more: بیشتر
  zoom: درشت
  log: آنچه گذشت
  seats: هر کس چه دارد
  board: صفحهٔ بازی
  skip: رد شو
  save: ذخیرهٔ بازی در فایل
  save-warning: بازی تمام نشده است و فایلش همهٔ رازها را نشان می‌دهد. ذخیرهٔ آن مثل یک برگشت شمرده می‌شود.
  leave: بیرون رفتن از بازی
  leave-note: بازی می‌ماند و بعداً می‌توانید ادامه‌اش دهید.
  fast: نمایش تند
  again: یک دست دیگر
  watch: تماشای دوباره
  got-it: فهمیدم
  no-more: دیگر یاد نده
  done: انجام شد
  instructions: روی صفحهٔ شما
  check-pieces: این بازی را نسخهٔ قدیمی‌تری ذخیره کرده است. ببینید مهره‌ها، ژتون‌ها و دسته‌هایتان مثل این صفحه باشند.
  who-asks: چه کسی درخواست می‌کند؟
  who-asks-note: جلوتر را دیدن، کنار نام کسی شمرده می‌شود که درخواست می‌کند.
  whole-log: نمایش همهٔ بازی
  copies: ×{n}
  pass: دستگاه را به {person} بدهید
  pass-secret: بقیه نگاه نکنند.
  pass-safe: رازها پنهان شده‌اند. همه می‌توانند نگاه کنند.
  ready: من {name} هستم
  together: کنار هم نشسته‌ایم، دیگر نپرس

# The controls for watching a record on the Play screen.
watch:
  first: به آغاز
  last: به پایان
  back: یک قدم عقب
  step: یک قدم جلو
  turn: نوبت بعد
  play: پخش
  pause: مکث
  position: نوبت {n} از {of}
  opening: بازی چیده شده است.
  unfinished: ضبط بازی همین‌جا تمام می‌شود.
  play-on: ادامهٔ بازی از اینجا

# The descriptions of cells for a screen reader.
cell:
  n: شمال
  e: شرق
  s: جنوب
  w: غرب
  wall: دیوار در {side}
  door: در به سمت {side}
  window: پنجره به سمت {side}
  planks: "{name} به سمت {place}"
  probability: "{name}: {share}"

# The spinner screen for players at a printed board.
spinner:
  spin: بچرخان
  number: چرخش {n}
  earlier: چرخش‌های پیشین
  first: روی گردونه بزنید.

# The dialog and notices for a board that was changed in two places.
clash:
  title: تغییر در دو جا
  values: فایل {file} جای دیگری تغییر کرده است و اینجا هم. فقط همین‌ها با هم فرق دارند. هر کدام را برگزینید، بقیهٔ تغییرها همه می‌مانند.
  unreadable: فایل {file} جای دیگری تغییر کرده است و حالا خوانده نمی‌شود. تغییرهای شما همین‌جا می‌مانند و وقتی فایل درست شد به آن افزوده می‌شوند.
  unrelated: فایل {file} آن‌قدر عوض شده است که تغییرهای شما به آن افزوده نمی‌شوند. یکی از دو صفحه را برگزینید. «واگرد» صفحهٔ شما را برمی‌گرداند.
  field: مورد
  mine: اینجا
  theirs: در فایل
  take-theirs: نسخهٔ فایل
  keep-mine: نسخهٔ من
  wait: منتظر فایل می‌مانم
  replace: نسخهٔ من جای فایل را بگیرد
  whole: همهٔ صفحه
  cell: خانهٔ {cell}
  of: "{group}: {field}"
  photo: عکس
  nothing: (هیچ)
  allowed: مجاز
  forbidden: غیرمجاز
  mend-first: نخست فایل را درست کنید. وقتی خوانده شود، «واگرد» دوباره کار می‌کند.
  kept: "این مورد جای دیگری تغییر کرده است، پس می‌ماند: {fields}."
  deleted: این صفحه در زبانهٔ دیگری حذف شده است.
  deleted-unsaved: این صفحه در زبانهٔ دیگری حذف شده است. تغییرهای ذخیره‌نشدهٔ شما هنوز اینجاست و «ذخیره» آن‌ها را در صفحه‌ای تازه نگه می‌دارد.
  discarded: تغییرهای ذخیره‌نشده در زبانهٔ دیگری دور ریخته شدند.

# The notice for a browser that is too old.
browser:
  too-old: این مرورگر برای برنامه قدیمی است. آن را به‌روز کنید یا از دستگاه دیگری استفاده کنید. برنامه دست‌کم iOS 16.4، Safari 16.4، Chrome 111 یا Firefox 121 می‌خواهد.

# The dialog that saves a file through a phone's share sheet.
share-sheet:
  title: آمادهٔ ذخیره
  how: دکمه را بزنید و سپس «Save to Files» را انتخاب کنید. از همان‌جا می‌توانید آن را چاپ کنید یا بفرستید.
  open: ذخیره یا فرستادن
  failed: فایل ذخیره نشد. دوباره امتحان کنید.

# Entries that replace those of `app` on the static site.
site-app:
  unreachable: دریافت برنامه تمام نشده است. اینترنت را بررسی کنید؛ کار خودش ادامه پیدا می‌کند.

# The static site's notices, and its ready-made kits.
site:
  a4: PDF A4
  letter: Letter
  kit: "بستهٔ آماده: {name}، {paper}"
  kit-not-fetched: این بستهٔ آماده اینترنت می‌خواهد. بدون اینترنت، «چاپ» را روی همان صفحه بزنید تا بسته همین‌جا ساخته شود.
  keeping: در حال آماده شدن برای کار بدون اینترنت…
  kept: بدون اینترنت هم کار می‌کند
  not-kept: این مرورگر برنامه را نگه نداشته است؛ برای باز کردنش اینترنت لازم است.
  install: نصب برنامه
  install-first: اول برنامه را نصب کنید
  install-on-ios: در مرورگر «Share» و سپس «Add to Home Screen» را بزنید. برنامهٔ نصب‌شده صفحه‌ها و بازی‌های خودش را نگه می‌دارد و آنچه را اینجا می‌سازید نمی‌بیند.
  link-after-installing: پیوندها همیشه در مرورگر باز می‌شوند. برای باز کردن این صفحه در برنامهٔ نصب‌شده، پیوندی را که برایتان فرستاده‌اند کپی کنید و آنجا «باز کردن پیوند» را بزنید.
  stay: همین‌جا ادامه بده
  open-link: باز کردن پیوند
  paste-link: پیوند صفحه را اینجا بچسبانید
  open: باز کردن
  private: صفحه‌ها، بازی‌ها و عکس‌های شما روی همین دستگاه می‌مانند.
  licences: پروانه‌ها
  new-version: نسخهٔ تازه آماده است. صفحه‌ها و بازی‌های شما سر جایشان می‌مانند.
  update: به‌روزرسانی
  too-old: این مرورگر نمی‌تواند برنامه را اجرا کند. آن را به‌روز کنید یا مرورگر دیگری را امتحان کنید. بسته‌های آماده همچنان دریافت می‌شوند.
  needs-program: این را نمی‌شود در مرورگر ساخت. برنامهٔ pnp باید روی رایانه نصب باشد.
  failed: در برنامه خطایی رخ داد. کار شما محفوظ است؛ دوباره امتحان کنید. ({detail})

# The static site's notices about the browser's storage.
store:
  full: این مرورگر دیگر جایی برای کار شما ندارد.
  refused: این مرورگر نمی‌گذارد برنامه کار شما را نگه دارد.
  newer: کار شما را نسخهٔ تازه‌تری از برنامه نگه داشته است و این نسخه نمی‌تواند آن را بخواند. زبانه‌های برنامه را ببندید و دوباره بازش کنید.
  download: آنچه می‌سازید فقط تا بسته شدن برنامه می‌ماند؛ فایلش را دریافت کنید.
  downloaded: به‌جای آن، صفحهٔ شما بدون عکس‌هایش با نام {file} دریافت شد. با «باز کردن فایل» در خانه دوباره بازش کنید.

# The default Design and Play screens, and rules, of a small game.
default:
  paint: روی خانه‌ای بزنید تا این کاشی آنجا بنشیند.
  empty-tile: خالی
  tap-a-cell: روی یک خانه بزنید.
  illegal: "این کار مجاز نیست؛ خانه‌های مجاز {cells:and} هستند"

# The errors for a job that a game does not support.
missing-part:
  generate: این بازی نمی‌تواند صفحهٔ تصادفی بسازد. از یکی از صفحه‌های آماده شروع کنید.
  tuning: این بازی خودکار متعادل نمی‌شود. صفحه را دستی تغییر دهید.
  online: از این بازی برای Tabletop Simulator خروجی گرفته نمی‌شود. به‌جایش از تصویرها خروجی بگیرید.
