# No native speaker has proofread this file.
"the deck is larger than the limit of {} cards": دسته از حد {0} کارت بزرگ‌تر است
"lower the counts": تعدادها را کم کنید
"unknown mark {} at {}": نشانهٔ {0} در {1} ناشناخته است
"write a dot for the yard, or a letter from A to Z for a room": برای حیاط نقطه و برای اتاق حرفی از A تا Z بنویسید
"a character's name": نام شخصیت
"a room's label": نام چاپی اتاق
"a room's kind": نوع اتاق
"a weight": سهم
"room {}": اتاق {0}
"way to move": شیوهٔ حرکت
"rule for weapons": قانون سلاح‌ها
"unknown kind of room {}: it gets a plain floor": نوع اتاق {0} ناشناخته است و کف ساده می‌گیرد
"that is fine; those with furniture are {}": اشکالی ندارد؛ برای اثاثیه «نوع اتاق» را عوض کنید
"the grid has no room {}": در جدول اتاق {0} نیست
"correct or delete the entry": آن مورد را درست یا پاک کنید
"the spinner needs 4 weights, not {}": گردونه ۴ سهم لازم دارد، نه {0}
"give one each for {}, as in {}": برای هر یک از {0} یک سهم بدهید، مانند {1}
"characters": نام شخصیت‌ها
"rooms": نام اتاق‌ها

# Records
"the deal is not this layout's deck": کارت‌های آن با کارت‌های این صفحه یکی نیست
"the deal puts a card on {}, which may not have one": خانهٔ {0} جای کارت نیست
"each player needs a different character": هر بازیکن باید شخصیت جداگانه‌ای داشته باشد
