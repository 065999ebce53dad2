game:
  title: شب‌بخیر، روح‌ها
