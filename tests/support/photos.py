"""Made-up photos: a child's drawing, the same in poor light or on a table, and a face."""

from PIL import Image, ImageChops, ImageDraw, ImageFilter

GREEN, YELLOW = "#3a9a40", "#f7ea60"


def drawing(colour=GREEN):
    """A tall figure, whose head and feet a square crop could not both keep."""
    sheet = Image.new("RGB", (450, 600), "white")
    pen = ImageDraw.Draw(sheet)
    pen.ellipse((140, 30, 310, 200), outline=colour, width=8)
    pen.rectangle((150, 200, 300, 425), outline=colour, width=8)
    for limb in (
        (150, 240, 30, 165),
        (300, 240, 425, 165),
        (185, 425, 150, 575),
        (265, 425, 305, 575),
    ):
        pen.line(limb, colour, 8)
    return sheet.filter(ImageFilter.GaussianBlur(1))


def in_poor_light(picture):
    light = Image.new("RGB", (2, 2))
    light.putdata([(200, 190, 170), (175, 166, 148), (160, 152, 136), (120, 114, 102)])
    return ImageChops.multiply(picture, light.resize(picture.size, Image.Resampling.BILINEAR))


def on_a_table(sheet):
    table = Image.new("RGB", (sheet.width + 200, sheet.height + 200), "#7a5230")
    table.paste(sheet, (100, 100))
    return table.rotate(3, fillcolor="#7a5230")


def face(wall="#96c8f0"):
    photo = Image.new("RGB", (600, 600), wall)
    pen = ImageDraw.Draw(photo)
    pen.ellipse((150, 90, 450, 510), "#e4af8c")
    pen.chord((150, 80, 450, 330), 180, 0, "#50321e")
    for x in (225, 345):
        pen.ellipse((x, 270, x + 30, 300), "#201010")
    return photo.filter(ImageFilter.GaussianBlur(4))
