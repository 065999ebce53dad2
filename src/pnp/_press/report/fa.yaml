# No native speaker has proofread this file.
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
verdict:
  among-equals: در این بازی‌های رایانه‌ای، با بازیکنان {level}، {finding}؛ نتیجهٔ بازی آدم‌ها ممکن است فرق کند.
  uneven: >-
    در این بازی‌های رایانه‌ای بیشترِ بردها سهم {side} بود؛ تعادل نقشه فقط وقتی سنجیده می‌شود که هر دو طرف را
    ربات‌های هم‌سطحِ خودِ برنامه بازی کنند.
  endless: بازی‌ها کمتر از آن به پایان می‌رسند که بتوان تعادل را سنجید
  favours: نقشه به نفع {side} است
  unsure: هیچ طرفی برتری روشنی ندارد، ولی برای اطمینان بازی‌های بیشتری لازم است
  fair: نقشه متعادل است
  leans: نقشه کمی به نفع {side} است
levels: {random: تصادفی, beginner: تازه‌کار, skilled: ماهر, expert: استاد}
endings:
  round-limit: توقف در سقف دورها
heat-maps:
  visits: محل رفت‌وآمد همه
book:
  title: دفترچهٔ نقشه‌ها
  balance: >-
    *برد {side}: {rate}٪* از {games} بازی رایانه‌ای {players} نفره در سطح {level} (بازهٔ اطمینان ۹۵٪: از {low}٪ تا {high}٪).
  custom: این نقشه سفارشی است و به قطعه‌های بستهٔ خودش نیاز دارد.
balance:
  with: در بازی {players} نفره، {change}
  or: "{first} یا {last}"
by-level:
  all: "برد {side} در هر سطح: {figures}."
  wins: "{level} {rate}٪ (خطا {error})"
  with-away: "{level} {rate}٪ (خطا {error}؛ {away}٪ بازیکنان نجات می‌یابند)"
