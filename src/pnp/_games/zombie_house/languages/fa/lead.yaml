# How hard a bundled board is, among beginners.
difficulty: {easy: آسان, even: متوسط, hard: دشوار}

# What a step of the handicap ladder changes.
handicap:
  more-hearts: هر نفر {n} قلب بیشتر
  fewer-hearts: هر نفر {n} قلب کمتر (دست‌کم یکی بماند)
  more-lanterns: "{n} فانوس بیشتر"
  fewer-lanterns: "{n} فانوس کمتر"
  fewer-cards: "{n} کارت «{card}» کمتر"
boards:
  hollow-oak-farm: {notes: خانهٔ استاندارد با دستهٔ کارت استاندارد.}
