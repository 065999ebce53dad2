game:
  title: رادار برای خون‌آشام
  pitch: خون‌آشامی را شکار کنید که هیچ‌کس نمی‌بیندش. برای ۲ تا ۴ بازیکن.
  mine: قلعهٔ من
  empty: قلعهٔ خالی
team: {hunters: شکارچی‌ها, vampire: خون‌آشام}
thing:
  bat: خفاش
  radar: رادار
  bullet: گلوله
  wall: دیوار
  blank: خالی
  wall-n: دیوار در شمال
  wall-e: دیوار در شرق
  wall-s: دیوار در جنوب
  wall-w: دیوار در غرب
tool:
  swap: جابه‌جایی
  bat: خفاش
  radar: رادار
  bullet: گلوله
  wall: دیوار
  blank: خالی
  hunter: شکارچی {n}
tool-help:
  swap: روی دو کاشی بزنید یا یکی را روی دیگری بکشید تا جایشان عوض شود. روی دیوار بزنید تا بچرخد.
  tile: روی خانه‌ای بزنید تا این کاشی آنجا بنشیند.
  wall: روی خانه‌ای بزنید تا دیوار بگذارید. دوباره بزنید تا بچرخد.
  pawns: روی خانه بزنید تا مهره‌ای از آنجا شروع کند. روی مهره و بعد خانهٔ دیگری بزنید تا جابه‌جا شود؛ دو بار بزنید تا برداشته شود.
field:
  bullets: گلوله‌های آغاز بازی
  life: خفاش‌ها در آغاز
  max-life: بیشترین خفاش
  vampire: خون‌آشام
refusal:
  pawns: هر شکارچی {fewest} تا {most} مهره لازم دارد.
  max-life: خون‌آشام با {n} خفاش شروع می‌کند. اول «خفاش‌ها در آغاز» را کم کنید.
heat-map:
  deaths: جایی که مهره‌ها می‌میرند
  hides: جایی که خون‌آشام پنهان می‌شود
  hits: جایی که خون‌آشام تیر می‌خورد
  visits: جایی که همه می‌روند
problem:
  tile-count: این‌ها کاشی‌های استاندارد نیستند. {counts}.
  corner-blank: گوشهٔ {cells} خالی نیست.
  radar-corner: رادار {cells} کنار یک گوشه است.
  bat-adjacent: خفاش‌های {cells} کنار هم هستند.
  radar-adjacent: رادارهای {cells} کنار هم هستند.
  wall-outside: دیوار {cells} روی لبهٔ بیرونی است.
  wall-doubled: دیوارهای {cells} روی یک لبه هستند.
  wall-chain: دیوارهای {cells} همه به هم وصل‌اند.
  sealed-area: دیوارها راه {cells} را بسته‌اند.
hint:
  tile-count: روی هر ابزار نوشته چند تا مانده یا اضافه است.
  corner-blank: جای آن را با یک کاشی خالی عوض کنید.
  radar-corner: آن را به میانهٔ صفحه نزدیک‌تر کنید.
  bat-adjacent: یکی را دورتر ببرید.
  radar-adjacent: یکی را دورتر ببرید.
  wall-outside: با «جابه‌جایی» رویش بزنید تا بچرخد.
  wall-doubled: با «جابه‌جایی» روی یکی بزنید تا بچرخد.
  wall-chain: حداکثر {n} دیوار می‌توانند به هم برسند. یکی را بچرخانید یا جابه‌جا کنید.
  sealed-area: یکی از دیوارهای دور آن را بچرخانید یا جابه‌جا کنید.
waiver:
  tile-count: هر تعداد از هر کاشی
  corner-blank: هر کاشی‌ای در گوشه
  wall-chain: دیوارهای دراز
  wall-outside: دیوار روی لبهٔ بیرونی
  bat-adjacent: خفاش‌ها کنار هم
  radar-adjacent: رادارها کنار هم
  radar-corner: رادار کنار گوشه
  wall-doubled: دو دیوار روی یک لبه
step:
  swap: عوض کردن جای {first} و {last}
  turn-n: چرخاندن دیوار {first} به شمال
  turn-e: چرخاندن دیوار {first} به شرق
  turn-s: چرخاندن دیوار {first} به جنوب
  turn-w: چرخاندن دیوار {first} به غرب
  lay-bat: گذاشتن خفاش در {first}
  lay-radar: گذاشتن رادار در {first}
  lay-bullet: گذاشتن گلوله در {first}
  lay-blank: خالی کردن {first}
  lay-wall-n: گذاشتن دیوار شمالی در {first}
  lay-wall-e: گذاشتن دیوار شرقی در {first}
  lay-wall-s: گذاشتن دیوار جنوبی در {first}
  lay-wall-w: گذاشتن دیوار غربی در {first}
  allow-tile-count: پذیرفتن هر تعداد از هر کاشی
part: {radar: فاصله‌های رادار, aids: دفترچه و کمک‌ها, tiles: کاشی‌ها, board: صفحهٔ یک‌تکه}
piece:
  bat: خفاش‌ها
  bullet: گلوله‌ها
  wall: دیوارها
  blank: کاشی‌های خالی
  spare-bullet: گلوله‌های یدکی
  spare-bat: خفاش‌های یدکی
  summary: کارت‌های خلاصه
  hunter-1: شکارچی ۱
  hunter-2: شکارچی ۲
  hunter-3: شکارچی ۳
  screen: پردهٔ خون‌آشام
