castle-file:
  pawns: '{key} به {hunters} فهرست نیاز دارد، هر کدام با ۱ تا {most} خانه'
  life: life برابر {life} است و از max-life، یعنی {most}، بیشتر است
  life-for-players: با {players} بازیکن، life برابر {life} است و از max-life، یعنی {most}، بیشتر است
  unknown-tile: کاشی {tile} در {cell} ناشناخته است

castle-file-hint:
  pawns: 'برای هر شکارچی یک فهرست بنویسید: {example}'
  life: life را کم کنید یا max-life را زیاد کنید
  wall-side: 'بگویید دیوار در کدام طرف است: {tiles:or}'
