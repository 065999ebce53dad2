page:
  part: "{title} ({n} از {total})"

cover:
  needs: "به‌جز قیچی و چسب، {things:and} هم *لازم دارید.*"
