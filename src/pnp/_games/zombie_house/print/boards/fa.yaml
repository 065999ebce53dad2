# No native speaker has proofread this file.
hollow-oak-farm: {name: مزرعهٔ بلوط پیر, notes: خانه‌ای مناسب برای اولین بازی.}
fox-end: {name: بن‌بست روباه, notes: خانه‌ای آسان برای بازیکنان کم‌سن‌وسال.}
thistle-lodge: {name: کلبهٔ خارزار, notes: خانه‌ای دشوار برای بازیکنان باتجربه.}
boathouse: {name: کلبهٔ قایقران, notes: خانه‌ای کوچک برای یک بازی کوتاه.}
bramble-lodge: {name: کلبهٔ تمشک, notes: بازی‌ای متعادل برای هر تعداد بازیکن.}
