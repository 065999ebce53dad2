# No native speaker has proofread this file.

# A layout's text
"the file's encoding is neither UTF-8 nor UTF-16": رمزگذاری فایل نه UTF-8 است و نه UTF-16
"save the file as UTF-8 (in Notepad: Save As, Encoding)": فایل را با رمزگذاری UTF-8 ذخیره کنید
"the file is larger than the limit of {} KB": فایل از حد {0} کیلوبایت بزرگ‌تر است
"a layout is a page of text; is this the right file?": فایل صفحه یک برگ متن است؛ فایل درست را انتخاب کرده‌اید؟
"the text holds the control character {}": نویسهٔ کنترلی {0} در متن هست
"delete it, and save as plain UTF-8 text": آن را پاک کنید و فایل را متن سادهٔ UTF-8 ذخیره کنید
"this is not YAML: {}": این متن YAML درست نیست
"write 'key: value', and line up the keys and the items of a list": هر خط را به شکل «کلید، دونقطه، مقدار» بنویسید و کلیدها و عضوهای فهرست را زیر هم تراز کنید
"close every bracket and quote, and put commas between items": هر قلاب و گیومه را ببندید و میان عضوها ویرگول بگذارید
"put quotes around text with signs such as {}, as in {}": متنی را که نشانه‌هایی مانند {0} دارد در گیومه بگذارید، مانند {1}
"the file holds a second document after ---": پس از --- سند دیگری در فایل هست
"keep one layout in each file": در هر فایل فقط یک صفحه بگذارید
"the file is empty": فایل خالی است
"start one with 'pnp new'": فایل دیگری انتخاب کنید یا از یکی از صفحه‌های همین‌جا شروع کنید
"this alias names no earlier value": این نام مستعار به هیچ مقدار پیشینی اشاره نمی‌کند
"put quotes around text that starts with *": متنی را که با * شروع می‌شود در گیومه بگذارید
"layouts do not use YAML tags": در فایل صفحه برچسب YAML به کار نمی‌رود
"remove the tag, or put quotes around text that starts with !": برچسب را بردارید، یا متنی را که با ! شروع می‌شود در گیومه بگذارید
"with aliases written out, the file passes the limit of {} values": با باز کردن نام‌های مستعار، فایل از حد {0} مقدار می‌گذرد
"remove the repeats": تکرارها را بردارید
"values are nested deeper than the limit of {}": تودرتویی مقدارها از حد {0} بیشتر است
"remove the extra brackets": قلاب‌های اضافه را بردارید
"this line is indented with a tab": تورفتگی این خط با Tab است
"indent with spaces; tabs are fine between the cells of a row": تورفتگی را با فاصله بسازید؛ Tab میان خانه‌های یک ردیف اشکالی ندارد

# Keys and values
"a layout": فایل صفحه
"the layout": فایل صفحه
"a list": یک فهرست
"a mapping": یک نگاشت
"a row": یک ردیف
"name": نام
"author": نام سازنده
"notes": یادداشت
"game": بازی
"rule": قانون
"{} must be keys with values": "{0} باید از کلیدها و مقدارها ساخته شده باشد"
"write it as {}, with a space after the colon": آن را به شکل {0} بنویسید، با یک فاصله پس از دونقطه
"this key is empty": این کلید خالی است
"write its name before the colon": نامش را پیش از دونقطه بنویسید
"unknown key {} in {}": کلید {0} در {1} ناشناخته است
"put a space after the colon": پس از دونقطه یک فاصله بگذارید
"duplicate key {}: it is also on line {}": کلید {0} تکراری است و در خط {1} هم هست
"join the two entries, or delete one": دو مورد را یکی کنید یا یکی را پاک کنید
"{} is empty": "{0} خالی است"
"give it a value, or delete the key": مقداری به آن بدهید یا کلید را پاک کنید
"{} must be text": "{0} باید متن باشد"
"put quotes around it": آن را در گیومه بگذارید
"{} is longer than the limit of {} characters": "{0} از حد {1} نویسه بلندتر است"
"shorten it": کوتاهش کنید
"{} cannot be {}": "{0} نمی‌تواند {1} باشد"
"write a whole number from {} to {}": عددی درست از {0} تا {1} بنویسید
"write 1": بنویسید 1
"unknown {} '{}'": "{0} «{1}» ناشناخته است"
"unknown {} a {}": "{0} باید یک واژه باشد"
"{}: did you mean {}?": به‌جای {0} منظورتان {1} بود؟
"use one of: {}": "یکی از این‌ها را بنویسید: {0}"
"a key here is a number of players, from {} to {}": کلید در اینجا تعداد بازیکنان است، از {0} تا {1}
"{} must be a list": "{0} باید فهرست باشد"
"write it as [first, second]": عضوها را در قلاب و با ویرگول بنویسید
"{} looks like a range": "{0} شبیه یک بازه است"
"list every cell": خانه‌ها را یکی‌یکی بنویسید
"{} in {} is not two cells": "{0} در {1} دو خانه نیست"
"name the cell on each side, as in {}; {}": خانهٔ هر دو طرف را نام ببرید، مانند {0}؛ روی لبهٔ بیرونی صفحه چیزی نگذارید
"{} in {} is not a cell": "{0} در {1} نام یک خانه نیست"
"write a column letter and a row number, as in {}": حرف ستون و شمارهٔ ردیف را بنویسید، مانند {0}
"{} in {} is off the board": "{0} در {1} بیرون از صفحه است"
"use a cell from A1 to {}": خانه‌ای از A1 تا {0} بنویسید
"use a cell from A1 to {}; nobody leaves the board, so delete one that is on its outer edge": خانه‌ای از A1 تا {0} بنویسید؛ کسی از صفحه بیرون نمی‌رود، پس موردی را که روی لبهٔ بیرونی است پاک کنید
"the key {} is missing": کلید {0} نیست
"add it. {} writes a layout to compare with": آن را اضافه کنید؛ می‌توانید فایل یکی از صفحه‌های همین‌جا را برای مقایسه دریافت کنید
"add 'game: {}' or 'game: {}'": کلید game را با مقدار {0} یا {1} اضافه کنید
"format {} is newer than this pnp, which reads format {}": قالب {0} از این برنامه، که قالب {1} را می‌خواند، تازه‌تر است
"upgrade pnp": برنامه را به‌روز کنید
"put quotes around text that starts with #": "متنی را که با # شروع می‌شود در گیومه بگذارید"
"write {} above its lines": بالای خط‌هایش بنویسید {0}
"this line is not 'key: value'": این خط به شکل «کلید، دونقطه، مقدار» نیست
"if it is a title, start it with # or with {}": "اگر عنوان است، آن را با # یا با {0} شروع کنید"
"{} ends at the #, which starts a comment": "{0} در # تمام می‌شود، چون # آغاز توضیح است"
"put quotes around the text, or a space after the #": "متن را در گیومه بگذارید یا پس از # یک فاصله بگذارید"
"reading stopped here, at the limit of {} errors": خواندن در اینجا، با رسیدن به {0} خطا، متوقف شد
"from here on, {} more {} of this kind, past the limit of {}": از اینجا به بعد {0} مورد دیگر از همین نوع هست
"mend those above, then check again": موردهای بالا را درست کنید و دوباره بررسی کنید

# The grid
"the grid is empty": جدول خانه‌ها خالی است
"write its rows below {}": ردیف‌هایش را زیر {0} بنویسید
"the grid must be rows of cells": جدول باید از ردیف‌های خانه ساخته شده باشد
"write them below {}": آن‌ها را زیر {0} بنویسید
"row {} is too short: it has {} {}, not {}": ردیف {0} کوتاه است؛ {1} خانه دارد، نه {3}
"row {} is too long: it has {} {}, not {}": ردیف {0} بلند است؛ {1} خانه دارد، نه {3}
"add the missing cells; an empty cell is written as a dot": خانه‌های جاافتاده را اضافه کنید؛ خانهٔ خالی با نقطه نوشته می‌شود
"remove spare cells; an empty cell is written as a dot": خانه‌های اضافه را بردارید؛ خانهٔ خالی با نقطه نوشته می‌شود
"the grid is larger than the limit of {}x{}": جدول از حد {0} در {1} بزرگ‌تر است
"write one row on each line, and make the board smaller": در هر خط یک ردیف بنویسید و صفحه را کوچک‌تر کنید
"this row has an empty cell": این ردیف یک خانهٔ نانوشته دارد
"write it as a dot": آن را با نقطه بنویسید
"row {} is numbered {}": ردیف {0} شمارهٔ {1} خورده است
"number the rows from 1 at the top; a cell cannot be a digit": ردیف‌ها را از بالا و از ۱ شماره بزنید؛ خانه نمی‌تواند رقم باشد
"the rows of the grid are not indented": ردیف‌های جدول تورفتگی ندارند
"put two spaces before each": پیش از هر ردیف دو فاصله بگذارید
"without a | after grid: its rows run together into one line": بدون | پس از کلید grid، ردیف‌ها در یک خط به هم می‌چسبند
"write {}, with the rows below it": بنویسید {0} و ردیف‌ها را زیر آن بگذارید

# Files
"cannot read the file ({})": فایل خوانده نمی‌شود ({0})
"check its name and permissions; {}": نام و دسترسی‌های آن را بررسی کنید
"this is not a plain file": این یک فایل معمولی نیست
"give a layout file": فایل یک صفحه را بدهید
"this folder holds no layout": در این پوشه فایل صفحه‌ای نیست
"name a layout file, or a folder with .yaml files": فایل یک صفحه را بدهید
"{}: cannot write it ({}). {}": "{0} نوشته نمی‌شود ({1}). جا باز کنید یا آن را در برنامه‌های دیگر ببندید."
"{}: it is read-only. {}": "{0} فقط‌خواندنی است. اجازهٔ نوشتن در آن را بدهید."

# Records. The many rules that an action may break are told only by its place.
"{}: this line is not one whole game in JSON. {}": هر خط فایل باید یک بازی کامل به شکل JSON باشد.
"{}: this line is longer than the limit of {} MB. {}": یکی از خط‌های آن از حد {1} مگابایت بلندتر است.
"{}: the encoding is neither UTF-8 nor UTF-16; {}": آن را با رمزگذاری UTF-8 ذخیره کنید.
"{}: this record's format is newer than we know. {}": قالب آن از این برنامه تازه‌تر است. برنامه را به‌روز کنید.
"{}: a key appears twice in one object. {}": یک کلید دو بار در آن آمده است. یکی را پاک کنید.
"turn {}: action {}: {}": حرکت {1} از نوبت {0} با قانون‌ها یا با این صفحه جور نیست
"turn {}: {}": نوبت {0} با قانون‌ها یا با این صفحه جور نیست
"this game is not for {} players": این بازی {0} نفره نیست
"{} is not a cell of this board": این صفحه خانهٔ {0} ندارد
"the record stops before the game is over": ضبط پیش از پایان بازی تمام می‌شود
"the winner is {}, not {}": برندهٔ نوشته‌شده درست نیست
"{} is missing; add it": کلید {0} در آن نیست

# Printing
"the font cannot print {} in the {}, so boxes stand there; {}": قلم نمی‌تواند {0} را در {1} چاپ کند و به‌جایش مربع می‌آید؛ از حرف‌های فارسی، لاتین، سیریلیک یا یونانی استفاده کنید
"too large for the machine, so cut by hand: {}": "برای دستگاه بزرگ است، پس با دست ببرید: {0}"
"{} loses {}% to its frame; to print all of it, name it {}": "{1}٪ از {0} بیرون از قاب می‌ماند. برای چاپ همهٔ آن، دوباره آن را بیفزایید و «تمام تصویر» را بزنید"
"{} has a low resolution: {} dpi at {} mm wide; {}": وضوح {0} برای پهنای {2} میلی‌متر کم است؛ عکس بزرگ‌تری بگذارید
"{}: --cell {} leaves no room for legible print. The smallest is --cell {}.": در خانهٔ {1} میلی‌متری چاپ خوانا نمی‌شود. کمترین اندازهٔ خانه {2} میلی‌متر است.
"{}: {} paper is too small for {}. {}": کاغذ {1} برای این قطعه‌ها کوچک است. {3}
"{}: this kit has no {}. {}": این بسته {1} ندارد.
"The largest that fits is --cell {}.": بزرگ‌ترین اندازهٔ خانه‌ای که جا می‌شود {0} میلی‌متر است.
"The largest that fits is --bleed {}.": بیشترین حاشیهٔ برشی که جا می‌شود {0} میلی‌متر است.
"The largest that fits is --back-offset {},{}.": پشت‌ها حداکثر {0} میلی‌متر می‌توانند جابه‌جا شوند.
"With the usual bleed and no offset: {}": "با حاشیهٔ معمول و بدون جابه‌جایی پشت‌ها: {0}"
"Use larger paper.": کاغذ بزرگ‌تری انتخاب کنید.
"so large a PNG page would not fit in memory; use --dpi {} or less": برگ PNG به این بزرگی در حافظه جا نمی‌شود. {0} نقطه در اینچ یا کمتر بگذارید.
"a Cricut prints one side only; use --backs fold or --backs none": دستگاه Cricut فقط یک رو چاپ می‌کند. پشت تاشو یا بدون پشت را انتخاب کنید.
"--link needs the app's address, such as {}": نشانی وب باید با https یا http شروع شود.
"{} paper is too small for pages to read. {}": کاغذ {0} برای برگ‌های خواندنی کوچک است. در «چه چیزهایی چاپ شود» فقط قطعه‌ها را تیک بزنید.
"the link to this board has {} characters, and a QR code that a phone can read holds {}. {}": پیوند این صفحه {0} نویسه دارد و کد QR فقط {1} نویسه جا می‌دهد. نشانی کوتاه‌تری بدهید یا آن را خالی بگذارید.
