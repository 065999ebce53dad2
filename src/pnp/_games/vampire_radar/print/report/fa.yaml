# No native speaker has proofread this file.
teams: {hunters: شکارچی‌ها, vampire: خون‌آشام}
endings: {slain: مرگ خون‌آشام, no-pawns: تمام‌شدن مهره‌ها, no-bullets: تمام‌شدن گلوله‌ها}
heat-maps:
  deaths: محل کشته‌شدن مهره‌ها
  hides: محل پنهان‌شدن خون‌آشام
  hits: محل تیرخوردن خون‌آشام
changes:
  turn: دیوار {cell} را رو به {side} بچرخانید.
  swap: جای {first} در {here} را با {second} در {there} عوض کنید.
  n: شمال
  e: شرق
  s: جنوب
  w: غرب
  bat-tile: خفاش
  radar-tile: رادار
  bullet-tile: گلوله
  wall-tile: دیوار
  blank-tile: کاشی خالی
  bullets: به‌جای {old} گلوله، {new} گلوله تقسیم کنید.
  life: خون‌آشام به‌جای {old} خفاش با {new} خفاش شروع می‌کند و حداکثر {most} خفاش نگه می‌دارد.
  max-life: خون‌آشام به‌جای {old} خفاش، حداکثر {new} خفاش نگه می‌دارد.
