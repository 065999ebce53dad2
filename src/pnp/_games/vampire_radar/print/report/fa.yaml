# No native speaker has proofread this file.
teams: {hunters: شکارچی‌ها, vampire: خون‌آشام}
endings: {slain: مرگ خون‌آشام, no-pawns: تمام‌شدن مهره‌ها, no-bullets: تمام‌شدن گلوله‌ها}
heat-maps:
  deaths: محل کشته‌شدن مهره‌ها
  hides: محل پنهان‌شدن خون‌آشام
  hits: محل تیرخوردن خون‌آشام
