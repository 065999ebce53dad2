house-term:
  card-name: نام کارت
  theme: حال‌وهوا

house-file:
  too-many: "در «{key}» بیش از {n} مورد تازه آمده، که از حد مجاز بیشتر است"
  too-many-stairs: بیش از {n} راه‌پله آمده، که از حد مجاز بیشتر است
  bad-id: "{id} نمی‌تواند شناسه باشد، چون شناسه نام فایل تصویر هم هست"
  drawing-id: "{id} نام یکی از نقاشی‌های خود بازی است"
  reserved-id: "{id} نمی‌تواند شناسه باشد، چون این نام معنای دیگری دارد"
  taken-id: "{id} هم شناسهٔ یک کارت است و هم شناسهٔ یک شخصیت"
  no-like: "معلوم نیست کارت تازهٔ {id} مثل کدام کارت است"
  standard-like: "«{id}» از کارت‌های استاندارد است و نمی‌تواند مثل کارت دیگری باشد"
  like-circle: "این کارت‌ها با «like» دور می‌زنند و به هم برمی‌گردند: {cards}"
  wrong-trait: "«{id}» از آن نوع کارت‌ها نیست که «{key}» داشته باشد"
  unknown-card: "در «{key}» کارت ناشناختهٔ {card} آمده است"
  not-weapon: "در «{key}» کارت {card} آمده، که سلاح نیست"
  unknown-character: در فهرست شخصیت‌ها، {id} ناشناخته است
  cast-twice: در فهرست شخصیت‌ها، {id} دو بار آمده است
  cast-size: فهرست شخصیت‌ها {n:شخصیت} دارد
  unused-card: کارت تازهٔ {id} در دسته نیست
  idle-weapon: کارت تازهٔ {id} حریف هیچ‌یک از هیولاهای دسته نمی‌شود
  unused-character: شخصیت تازهٔ {id} میان شخصیت‌های بازی نیست

house-file-hint:
  unused-card: در «کارت‌ها» تعدادش را معلوم کنید
  idle-weapon: هیولایی انتخاب کنید که فقط این کارت حریفش شود؛ این نوع کارت روی هیولای دیگری اثر ندارد
  stairs: دو خانهٔ دو سر پله را با خط تیره به هم وصل کنید، مثل B3-F3
  by-id: شخصیت را با شناسه‌اش، '{id}'، بنویسید
  unknown-trait: "یکی از این‌ها را بنویسید: {keys}؛ تعداد زیر 'deck' می‌آید و تصویر، فایلی هم‌نام شناسه است"
  unused-character: آن را به شخصیت‌های بازی اضافه کنید
  too-many: چند تا را بردارید
  bad-id: "حداکثر {n} حرف انگلیسی، رقم و خط تیره بنویسید، مثل «{example}»؛ در «name» هر متنی می‌شود نوشت"
  drawing-id: "شناسهٔ دیگری انتخاب کنید، مثل «{example}»؛ در «name» هر متنی می‌شود نوشت"
  reserved-id: "شناسهٔ دیگری انتخاب کنید، مثل «{example}»؛ در «name» هر متنی می‌شود نوشت"
  taken-id: "شناسهٔ دیگری انتخاب کنید، مثل «{example}»؛ در «name» هر متنی می‌شود نوشت"
  no-like: "«like» را با یکی از این‌ها اضافه کنید: {models:or}"
  standard-like: "«like» را پاک کنید، یا به کارتتان شناسه‌ای تازه بدهید"
  like-circle: یکی از آن‌ها را مثل یک کارت استاندارد کنید
  wrong-trait: «{key}» را پاک کنید؛ این ویژگی برای کارتی مثل {models:or} است
  not-weapon: "{choices:or} را انتخاب کنید، یا زیر «card-types» سلاحی اضافه کنید"
  unknown-character: "{choices:or} را انتخاب کنید، یا او را زیر «characters» اضافه کنید"
  cast-twice: هر شخصیت را یک بار بنویسید
  cast-size: "{least} تا {most} شخصیت بنویسید"

shares:
  lanterns-lost: فانوس‌های خاموش‌شده
  lanterns-lost-count: "{n} تا در"

objection:
  unknown-card: این صفحه کارتی به نام {id} ندارد؛ {hint}
  unknown-character: این صفحه شخصیتی به نام {id} ندارد؛ {hint}
  declare-card: همان صفحه‌ای را به کار ببرید که بازی روی آن انجام شده، یا کارت را به 'card-types' اضافه کنید
  declare-character: همان صفحه‌ای را به کار ببرید که بازی روی آن انجام شده، یا شخصیت را به 'cast' اضافه کنید
  phase-last-bite: "{who} دیگر قلبی ندارد و باید یک کارت درمان به کار ببرد یا نوبت را تمام کند"
  first-aid-out-of-turn: "{card} را فقط در نوبت خود یا در مبارزه می‌شود به کار برد"
  card-not-playable: "{card} کارتی نیست که از دست بازی شود"
  break-needs-grenade: "{card} تخته را بدون چرخاندن نمی‌شکند"
  straight-ends-on-stairs: طبق قانون خانگی این صفحه، حرکت با گذشتن از پله تمام می‌شود
  leaves-friends: در بازی با فانوس، وانت فقط وقتی راه می‌افتد که همه سوار باشند؛ منتظر {who:and} بمانید
  needs-key-and-petrol: DELETE
  needs-items: کسانی که سوار وانت‌اند باید روی هم {cards:and} را داشته باشند

report-endings:
  lanterns-out: خاموشی آخرین فانوس

changes:
  lanterns: گروه به‌جای {old} فانوس، {new} فانوس دارد.

problem:
  escape-items-key: DELETE
  escape-items-petrol: DELETE
  escape-items: "هیچ‌کس نمی‌تواند فرار کند، چون دسته این کارت را ندارد: {card}."
  boss-weapon: "{monster}: فقط کارت {weapon} حریفش می‌شود و دسته آن را ندارد."
  no-weapons: "{monsters}: نه کارتی در دسته حریفشان می‌شود و نه هیچ‌یک از شخصیت‌ها."
  stairs-twice: پلهٔ {edge} دو بار آمده است.
  stairs-needless: پلهٔ {edge} به جایی می‌رود که بدون پله هم می‌شود رفت.

hint:
  escape-items-key: DELETE
  escape-items-petrol: DELETE
  escape-items: در «کارت‌ها» یکی اضافه کنید.
  boss-weapon: در «کارت‌ها»، کارت {weapon} را اضافه کنید یا کارت {monster} را بردارید.
  no-weapons: در «کارت‌ها» یک سلاح اضافه کنید.
  stairs-twice: یکی را بردارید یا «درستش کن» را بزنید.
  stairs-needless: آن را بردارید یا «درستش کن» را بزنید.
  sealed-storey: «پله» را انتخاب کنید و در هر طبقه روی یک خانه بزنید.

waiver:
  boss-weapon: هیولایی که هیچ‌چیز حریفش نمی‌شود

step:
  escape-items: گذاشتن آنچه وانت لازم دارد در کارت‌ها
  boss-weapon: گذاشتن کارتی که حریف هر هیولا شود در کارت‌ها
  stairs: گذاشتن پله میان {first} و {last}
  stray-stairs: برداشتن پله‌هایی که به جای تازه‌ای نمی‌روند

boards:
  pumpkin-cottage: {name: کلبهٔ کدوتنبل, notes: اولین بازی برای بچه‌های کوچک. همه با هم می‌برند یا می‌بازند.}
  clocktower-house: {name: خانهٔ برج ساعت, notes: "این خانه دو طبقه، چند کارت ویژه و یک شخصیت ششم دارد."}
