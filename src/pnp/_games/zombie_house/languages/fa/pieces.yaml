abilities: DELETE

# A character's abilities, on its card and in the rulebook.
ability:
  has: همیشه *{card}* دارد.
  has-weapon: همیشه *{card}* دارد؛ اگر *{sector}* بیاید، با آن برنده می‌شود.
  step: می‌تواند در هر حرکت یا فرار *{n:قدم/قدم} بیشتر* برود.
  steps: می‌تواند در هر حرکت یا فرار *تا {n:قدم/قدم} بیشتر* برود.
  heals: از هر کارت {card} *{n:قلب/قلب}* می‌گیرد.
  heals-any: از هر کارتی که قلب می‌دهد، *{n} برابر* قلب می‌گیرد.
  hearts: با *قلب‌های بیشتری* از بقیه شروع می‌کند.
  plain: توانایی ویژه‌ای ندارد، اما دل شیر دارد.

game:
  blurb: بازی جست‌وجو و فرار برای {player_counts} نفر. {about}
  die: "*تاس،* فقط اگر آن را به جای گردونه می‌خواهید: دور آن را از روی خط قیچی کنید، تا بزنید و زبانه‌ها را از داخل بچسبانید."
  storeys: "*طبقه‌ها* به هم چسبانده نمی‌شوند. آن‌ها را کنار هم بگذارید."
  pin: "یک پونز دوشاخه یا گیرهٔ کاغذ"
  tape: "نوارچسب"

# The end of the blurb.
about:
  published: بازی اصلی برای ۱۲ سال به بالاست.
  lanterns: همه با هم می‌برید یا می‌بازید. قانون فانوس‌ها از خود ماست و در بازی اصلی نیست.

words:
  range: "{fewest} تا {most}"

pieces:
  characters-and-lanterns: "{n} کارت شخصیت و کارت فانوس‌ها"
  turn-card: کارت نوبت
  hearts-and-lanterns: "{hearts} قلب و {lanterns:فانوس/فانوس}"
  blank-cards: "{n} کارت سفید"
  blank-characters: "{n} کارت شخصیت سفید"
  blank-pawns: "{n} مهرهٔ سفید"

eaten:
  turn: DELETE
  steps: DELETE
  notes: DELETE
  role: "*حالا هیولاها دست شما هستند.*"
  spin: "در نوبت خود گردونه را *بچرخانید*. بعد یکی را انتخاب کنید."
  move: "یکی را که رو شده، دوری یک بار *حرکت دهید*. از کارت‌ها رد می‌شود."
  move-by-speed: "یکی را که رو شده، دوری یک بار و با حساب عدد گوشه‌اش *حرکت دهید*. از کارت‌ها رد می‌شود."
  reach: اگر به دوستی برسد، *نبرد* شروع می‌شود.
  break: "کنار تخته است؟ به جای حرکت بچرخانید؛ با *{sector}* می‌شکند."


spinner: {odds: DELETE, share: DELETE}

lantern-card:
  title: فانوس‌ها
  amount: "{n} ({players} نفره)"
  text: با {amount} فانوس شروع کنید. هر وقت قلب‌های کسی تمام شد، یکی را بردارید. نگذارید همه خاموش شوند!

# What things from home can replace, on the page about making the kit.
household:
  pawns: "*مهره‌ها:* اسباب‌بازی‌های کوچک، یا دکمه‌هایی که با هم فرق دارند."
  tokens: "*نشانه‌ها:* {things:and}."
  hearts: لوبیا یا سکه به جای قلب
  lanterns: لگو به جای فانوس
  planks: تکه‌های نی به جای نشانهٔ تخته
  spinner: "*گردونه و تاس کاغذی:* یک تاس معمولی. {rolls}."
  roll: "{rolls:or} یعنی {sector}"

online:
  lantern: فانوس
  planks: نشانهٔ تخته
outcomes:
  miss: "دوباره بیندازید"
  hearts: "قلب کم می‌شود (طبق کارتش)"
  runner: "فرار می‌کنید"
  hit: "برد با"
  many-hits: "برد با سلاحی که این تصویر را دارد"
  swords: "DELETE"
  target: "DELETE"
