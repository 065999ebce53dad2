# No native speaker has proofread this file.
teams: {survivors: بازماندگان, monsters: هیولاها}
endings: {escaped: فرار, all-eaten: خورده‌شدن همه, stalemate: تساوی}
heat-maps:
  eaten: محل خورده‌شدن شخصیت‌ها
  began-fight: محل شروع نبردها
  killed: محل کشته‌شدن هیولاها
shares:
  got-away: تعداد نجات‌یافتگان
  got-away-count: "{n} نفر"
  survival: احتمال نجات
changes:
  hearts: شخصیت‌ها به‌جای {old} قلب با {new} قلب شروع می‌کنند.
  deck: "در دستهٔ کارت‌ها: {cards}."
  card: "{new} کارت {card} (به‌جای {old})"
  spinner: "سهم بخش‌های گردونه: {shares}."
