game:
  title: خانهٔ روح‌ها
