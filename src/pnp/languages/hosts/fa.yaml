browser:
  needs-script: این برنامه به جاوااسکریپت نیاز دارد.

site:
  back: بازگشت به برنامه

request:
  not-an-object: درخواست خوانا نیست.
  incomplete: درخواست {key} را ندارد.
  unknown: برنامه چیزی به نام {name} ندارد.

server:
  too-large: هر درخواست حداکثر می‌تواند {mb} مگابایت باشد.
  changed-on-disk: فایل {file} روی دیسک تغییر کرده است.
  other-folder: برنامه اکنون در پوشهٔ دیگری اجرا می‌شود.
  other-address: برنامه فقط در نشانی خودش پاسخ می‌دهد.
  other-page: برنامه فقط به صفحهٔ وب خودش پاسخ می‌دهد.
  failed: "خطای درونی: {detail}"

system:
  disk-full: دیسک پر است
  not-permitted: اجازهٔ دسترسی نیست
  not-found: چنین فایل یا پوشه‌ای نیست
  other: خطای سیستم {code}

disk:
  unwritable: فایل {path} نوشته نمی‌شود ({reason}). جا باز کنید، آن را در برنامه‌های دیگر ببندید، یا پوشهٔ دیگری انتخاب کنید.
  read-only: فایل {path} فقط‌خواندنی است. اجازهٔ نوشتن در آن را بدهید، یا نام دیگری انتخاب کنید.
  not-plain: "{path} یک فایل معمولی نیست. نام دیگری انتخاب کنید."
  not-a-folder: در {folder} نمی‌توان نوشت، چون {file} فایل است، نه پوشه. آن فایل را به جای دیگری ببرید.
  misleading-link: "{path} یک پیوند است، و نوشتن در آن {target} را که فایلی از نوع دیگر است از بین می‌برد. پیوند را بردارید، یا نام دیگری انتخاب کنید."
  replaces-output: فایل {path} جای {other} را می‌گیرد که همراه آن نوشته می‌شود. نام دیگری انتخاب کنید.
  unreadable-art-folder: پوشهٔ تصویرهای {folder} خوانده نمی‌شود ({reason}).
  unreadable-picture: فایل {path} خوانده نمی‌شود ({reason}).

layout-file:
  folder: در این پوشه فایل صفحه‌ای نیست
  folder-hint: فایل یک صفحه را بدهید
  not-plain: این یک فایل معمولی نیست
  not-plain-hint: فایل یک صفحه را بدهید
  unreadable: فایل خوانده نمی‌شود ({reason})
  unreadable-hint: نام و دسترسی‌های آن را بررسی کنید
