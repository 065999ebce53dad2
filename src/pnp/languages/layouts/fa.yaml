suggestion:
  nearest: "{word}: منظورتان {nearest} بود؟"
  choices: "یکی از این‌ها را بنویسید: {choices}"
