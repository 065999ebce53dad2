"""The page evens out a photographed drawing, as the commands do."""

import io
from base64 import b64decode, b64encode

from PIL import Image, ImageStat

from support import pdf, photos
from support.art import encoded

EVENED_OUT = """async (link) => {
    const { drawingOnPaper } = await import("./shell/paper.js");
    const image = Object.assign(new Image(), { src: link });
    await image.decode();
    const { width, height } = image;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d").drawImage(image, 0, 0);
    return drawingOnPaper(canvas)?.toDataURL();
}"""


def test_a_drawing_comes_out_bright_and_a_face_is_left_alone(local):
    page = local.open()

    def evened_out(photo):
        given = f"data:image/jpeg;base64,{b64encode(encoded(photo, 'jpeg')).decode()}"
        link = page.evaluate(EVENED_OUT, given)
        return link and Image.open(io.BytesIO(b64decode(link.partition(",")[2]))).convert("RGB")

    drawing = photos.drawing()
    for photo in (drawing, photos.on_a_table(drawing)):
        sheet = evened_out(photos.in_poor_light(photo))
        assert ImageStat.Stat(sheet).median == [255] * 3
        assert 0.8 < pdf.darkness(sheet) / pdf.darkness(drawing) < 1.6
        assert abs(sheet.height - drawing.height) < 40
    assert evened_out(photos.face()) is None
    assert evened_out(photos.in_poor_light(photos.face(wall="white"))) is None
