# No native speaker has proofread this file.
moonlit-crypt: {name: سردابهٔ مهتابی, notes: قلعه‌ای مناسب برای اولین بازی.}
rusty-manor: {name: عمارت زنگارگرفته, notes: قلعه‌ای دیگر با همان کاشی‌ها.}
crimson-vault: {name: دخمهٔ سرخ, notes: قلعه‌ای برای شکارچی‌های باتجربه.}
silver-gallery:
  name: تالار نقره‌ای
  notes: قلعه‌ای برای خون‌آشام باتجربه یا شکارچی‌های کم‌سن‌وسال.
little-chapel: {name: کلیسای کوچک, notes: قلعه‌ای کوچک برای یک بازی کوتاه.}
velvet-castle: {name: قلعهٔ مخملی, notes: تعداد گلوله‌ها و خفاش‌هایش به تعداد بازیکن‌ها بستگی دارد.}
amber-tower: {name: برج کهربایی, notes: بازی‌ای متعادل برای هر تعداد بازیکن.}
