board:
  start: شروع
  exit: خروج
  downstairs: طبقهٔ پایین
  upstairs: طبقهٔ بالا
  cellar: زیرزمین
  numbered: "{name} {n}"
  label-left-out: "{file}: نام «{label}» در جایی که خانه‌ها {mm} میلی‌متری‌اند خوانا نیست و چاپ نمی‌شود. آن را کوتاه‌تر یا اتاقش را بزرگ‌تر کنید"
