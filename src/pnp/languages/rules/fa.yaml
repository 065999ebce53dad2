record:
  at-line: "{file}، خط {line}: {problem}"
  at-turn: "نوبت {n}: {problem}"
  at-action: "حرکت {n}: {problem}"
  at-end-of-turn: "نوبت نمی‌تواند اینجا تمام شود: {problem}"
  long-line: این خط از حد {megabytes} مگابایت بلندتر است. هر بازی را در یک خط جدا بگذارید.
  encoding: کدگذاری فایل نه UTF-8 است و نه UTF-16؛ آن را با کدگذاری UTF-8 ذخیره کنید.
  newer: قالب این بازی ضبط‌شده از برنامه تازه‌تر است. برنامه را به‌روز کنید.
  not-json: این خط یک بازی کامل به شکل JSON نیست. هر بازی را در یک خط نگه دارید.
  repeated-key: یک کلید دو بار آمده است. یکی را پاک کنید.
  missing-key: کلید {key} نیست؛ آن را اضافه کنید
  needs-text: مقدار {key} باید متن باشد
  needs-number: مقدار {key} باید عدد صحیح باشد
  needs-flag: مقدار {key} باید true یا false باشد
  needs-list: مقدار {key} باید فهرست باشد
  needs-object: مقدار {key} باید مجموعه‌ای از کلیدها و مقدارها باشد
  unknown-word: واژهٔ {word} ناشناخته است؛ {hint}
  unknown-cell: این صفحه خانهٔ {name} ندارد
  player-count: این بازی {players} نفره نیست
  already-over: بازی پیش از این تمام شده است
  not-begun: بازی هنوز شروع نشده است
  wrong-turn: نوبت {who} است
  turn-over: نوبت پیش از این حرکت تمام شده است
  wrong-answer: در فایل {claimed} آمده است، ولی باید {actual} باشد
  no-answer: «بی‌پاسخ»
  end-left-out: پایان دادن به نوبت در اینجا یک انتخاب است؛ آن را به شکل {action} بنویسید
  stops-early: ضبط پیش از پایان بازی تمام می‌شود
  wrong-winner: برنده باید {actual} باشد، نه {claimed}
  nobody: هیچ‌کس

match:
  nothing-to-undo: حرکتی برای برگرداندن نیست
  side-seat: "{side}"

simulation:
  unknown-bot: ربات {name} ناشناخته است؛ {hint}
  unknown-level: سطح {name} ناشناخته است؛ {hint}
  player-count: "{game} برای {fewest} تا {most} بازیکن است، نه {players}."
  target: هدف باید درصدی از ۰ تا ۱۰۰ باشد.
