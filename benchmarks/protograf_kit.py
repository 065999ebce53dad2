"""What protograf draws for the comparison: 118 simple pieces, four shapes and a label each."""

from protograf import Circle, Create, Hexagon, PageBreak, Rectangle, Save, Text

# How many, then width and height in cm.
PIECES = {
    "tile": (36, 4.4, 4.4),
    "token": (22, 2.5, 2.5),
    "card": (55, 2.4, 2.4),
    "poker": (5, 6.3, 8.8),
}

Create(filename="pieces.pdf", paper="A4", margin=1)
for kind, (name, (count, width, height)) in enumerate(PIECES.items()):
    across, down = int(19 // width), int(27.7 // height)
    for number in range(count):
        if number % (across * down) == 0 and (kind or number):
            PageBreak()
        x, y = number % across * width, number // across % down * height
        Rectangle(x=x, y=y, width=width, height=height, fill="lavender")
        Rectangle(x=x + 0.2, y=y + 0.2, width=width - 0.4, height=height - 0.4, fill="white")
        Circle(cx=x + width / 2, cy=y + height / 2, radius=width / 3, fill="gold")
        Hexagon(cx=x + width / 2, cy=y + height / 2, side=width / 5, fill="tomato")
        Text(text=f"{name} {number + 1}", x=x + width / 2, y=y + height - 0.3, font_size=8)
Save()
