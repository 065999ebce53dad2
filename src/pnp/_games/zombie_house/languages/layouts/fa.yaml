house-term:
  character-name: نام شخصیت
  room: اتاق {mark}
  room-label: نام چاپی اتاق
  room-kind: نوع اتاق
  weight: سهم
  moves: شیوهٔ حرکت
  weapons: قانون سلاح‌ها

house-file:
  deck-too-large: دسته از حد {n} کارت بزرگ‌تر است
  unknown-mark: نشانهٔ {mark} در {cell} ناشناخته است
  unknown-kind: نوع اتاق {kind} ناشناخته است و کف ساده می‌گیرد
  no-room: در جدول اتاق {mark} نیست
  weights: گردونه ۴ سهم لازم دارد، نه {n}

house-file-hint:
  deck-too-large: تعدادها را کم کنید
  unknown-mark: برای حیاط نقطه و برای اتاق حرفی از A تا Z بنویسید
  unknown-kind: اشکالی ندارد؛ برای اثاثیه «نوع اتاق» را عوض کنید
  no-room: آن مورد را درست یا پاک کنید
  weights: برای هر یک از {names} یک سهم بدهید، مانند {example}

problem:
  opening-not-adjacent: در یا پنجرهٔ میان {cells} دیواری برای خودش ندارد.
  opening-twice: در یا پنجرهٔ میان {cells} دیواری برای خودش ندارد.

hint:
  opening-not-adjacent: با «در» رویش بزنید تا برداشته شود، یا «درستش کن» را بزنید.
  opening-twice: با «در» رویش بزنید تا برداشته شود، یا «درستش کن» را بزنید.
  card-cells-surplus: با «جای کارت» روی خانه‌ها بزنید، یا بگذارید «درستش کن» تمامش کند.
