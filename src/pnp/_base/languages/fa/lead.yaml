# Who a bundled board is for.
audience:
  line: از {age} سال به بالا، {fewest} تا {most} بازیکن، {difficulty}، حدود {minutes} دقیقه
