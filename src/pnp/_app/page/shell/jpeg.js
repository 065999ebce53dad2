// Reads and marks the header of a JPEG data URL. The core does the same in _draw/jpeg_segments.py.

const PREFIX = "data:image/jpeg;base64,";
const [BASELINE_FRAME, SCAN, JFIF, EXIF, ADOBE, COMMENT] = [0xc0, 0xda, 0xe0, 0xe1, 0xee, 0xfe];
const WHOLE = "pnp:whole"; // The picture is printed uncropped.
const PHOTO = "pnp:photo"; // It is not brightened as a drawing on paper would be.
const MOST_PIXELS = 4_000_000;
/** EXIF's orientation tag without its value, in both byte orders. */
const ORIENTATION = ["\x01\x12\0\x03\0\0\0\x01\0", "\x12\x01\x03\0\x01\0\0\0"];

/** @param {string} bytes @param {number} index */
const shortAt = (bytes, index) => 256 * bytes.charCodeAt(index) + bytes.charCodeAt(index + 1);

/** Lists the segments before the pixels. Other pictures have none. @param {string} link */
function segments(link) {
  const bytes = link.startsWith(PREFIX) ? atob(link.slice(PREFIX.length)) : "";
  const found = [];
  for (let start = 2; bytes[start] === "\xff" && bytes.charCodeAt(start + 1) !== SCAN; ) {
    const end = start + 2 + shortAt(bytes, start + 2);
    found.push({ marker: bytes.charCodeAt(start + 1), content: bytes.slice(start + 4, end), end });
    start = end;
  }
  return found;
}

/** @param {string} link @param {string} text */
const hasComment = (link, text) =>
  segments(link).some(({ marker, content }) => marker === COMMENT && content === text);

/**
 * Adds a comment. A choice that is written there travels with the picture, into a zip or a folder.
 * @param {string} link
 * @param {string} text
 */
function withComment(link, text) {
  const [bytes, [first]] = [atob(link.slice(PREFIX.length)), segments(link)];
  const index = first?.marker === JFIF ? first.end : 2;
  const comment = String.fromCharCode(0xff, COMMENT, 0, 2 + text.length) + text;
  return PREFIX + btoa(bytes.slice(0, index) + comment + bytes.slice(index));
}

export const isWhole = (/** @type {string} */ link) => hasComment(link, WHOLE);
export const markWhole = (/** @type {string} */ link) => withComment(link, WHOLE);
export const isPhoto = (/** @type {string} */ link) => hasComment(link, PHOTO);
export const markPhoto = (/** @type {string} */ link) => withComment(link, PHOTO);

/** @param {string} exif */
const isTurned = (exif) =>
  ORIENTATION.some((tag) => exif.includes(tag) && exif.split(tag)[1].charCodeAt(0) > 1);

/** Tells whether the core can crop this picture without Pillow. @param {string} link */
export function isPrintReady(link) {
  const all = segments(link);
  const frame = all.find(({ marker }) => marker === BASELINE_FRAME)?.content ?? "";
  return (
    frame[5] === "\x03" &&
    shortAt(frame, 1) * shortAt(frame, 3) <= MOST_PIXELS &&
    !all.some(({ marker, content }) => marker === ADOBE || (marker === EXIF && isTurned(content)))
  );
}
