picture:
  refused: '{file}: {reason}.'
  unknown-drawing: '{file} matches no drawing and is not used'
  duplicate: '{file} is not used, because {chosen} is'
  unsupported: '{file} is not used: {reason}'
  unknown-format: '{file} is not used; save it as SVG, PNG or JPEG'
  low-resolution: '{file} has a low resolution: {dpi} dpi at {mm} mm wide; make it at least {pixels} pixels wide'
  cropped: '{file} loses {percent}% to its frame; to print all of it, choose it again and pick Whole picture'
  too-many-bytes: it is larger than the limit of {mb} MB. Make it smaller
  too-many-pixels: it has more than the limit of {jpeg:,} pixels for a JPEG ({progressive:,} if it is progressive), {heic:,} for HEIC, {webp:,} for WebP or {other:,} for any other. Scale it down
  broken: it is not a whole PNG, JPEG, WebP or SVG image. Export it again
  heic: it is a HEIC photo. Save it as JPEG
  missing-package: it needs {package}, which is not installed here
  damaged: it is not a whole picture. Choose it again
  bad-alpha: it is not a colour JPEG with an alpha plane of its size. Choose it again
  not-jpeg: A photo must be a JPEG.
svg:
  too-many-bytes: it is larger than the limit of {mb} MB. Export it as PNG
  too-many-elements: it passes the limit of {elements:,} elements or {levels} levels, with every <use> written out. Simplify it, or export it as PNG
  too-many-pixels: the pictures in it pass the limit of {pixels:,} pixels. Export it as PNG
  costly-filter: a filter in it passes the limit of {steps} steps for each pixel. Remove the filter, or export the drawing as PNG
  costly-styles: matching its style sheet passes the limit of {steps:,} steps. Save it with presentation attributes, or export it as PNG
  slow: drawing it passes the limit of {seconds} seconds. Simplify it, or export it as PNG
  slow-filters: drawing it passes the limit of {seconds} seconds. Remove its filters, or export it as PNG
  entities: it declares XML entities that name a file or pass the size limit. Save it as plain SVG
  malformed: it is not well-formed SVG. Export it again
  not-svg: it is not an SVG drawing. Export it again
  bad-size: its size is out of range. Give it a sensible viewBox
  cannot-draw: it cannot be drawn. Save it as plain SVG, or as PNG
  empty: '{file} draws nothing inside its viewBox'
  left-out: '{file} uses {features:and}, which we cannot draw; export the drawing as PNG'
  html: HTML
  flowed-text: flowed text
  mesh-gradient: a mesh gradient
  hatch: a hatch
  linked-file: a link to another file
  damaged-picture: an embedded picture that is damaged or nested too deep
  unknown-colour: a colour that is not in sRGB, or a CSS variable
  non-scaling-stroke: a non-scaling stroke
option:
  custom-paper: '{width}x{height} mm'
  png-too-large: So large a PNG page would not fit in memory. Use {dpi} dots per inch or fewer.
  cricut-duplex: A Cricut prints one side only. Choose folded backs, or none.
  bad-link: The web address must begin with https:// or http://.
  long-link: The link to this board has {length:,} characters, and a QR code holds {most:,}. Use a shorter web address, or none.
  too-small-to-read: '{paper} paper is too small for pages to read. Under What to print, tick only pieces.'
  cell-too-small: Cells of {cell} mm leave no room for legible print. The smallest Cell size is {smallest} mm.
  two-refusals: '{first} {second}'
too-large:
  for-paper: '{paper} paper is too small for {what}. {cure}'
  cell: a cell
  box: the box
  deep-box: a box that would hold so many pieces
  pieces: these pieces
  largest-cell: The largest Cell size that fits is {mm} mm.
  largest-bleed: The largest Bleed that fits is {mm} mm.
  largest-offset: The backs can move by {mm} mm at most.
  with-defaults: 'With the usual bleed, and the backs not moved: {cure}'
  larger-paper: Use larger paper.
  for-machine: 'too large for the machine, so cut by hand: {title}'
selection:
  nothing: This kit has none of the chosen pieces. Change the ticks under What to print.
  unknown: This kit has no {name}. Change the ticks under What to print.
font:
  missing-glyphs: the font cannot print {letters}, so boxes stand there; use Latin, Cyrillic, Greek or Persian letters
export:
  bad-files: The request needs 'files'.
board-zip:
  backup: this zip is a backup, not one board
  backup-hint: restore it with 'Open a file' in the app, or unzip it and name one board
  no-layout: 'this is not a board: the zip holds no layout'
  no-layout-hint: a board's zip holds one .yaml file and its pictures
  several: the zip holds several layouts, such as {first} and {second}
  several-hint: give each board a zip of its own
command:
  picture:
    unknown-drawing: '{file} matches no drawing and is not used; {hint}'
    list-the-names: '''pnp art DIR'' shows the names'
    cropped: '{file} loses {percent}% to its frame; to print all of it, name it {whole}'
    heic: 'it is a HEIC photo. Save it as JPEG, or run: pip install "pnp-kits[heic]"'
  svg:
    malformed: it is not well-formed SVG ({detail}). Export it again
  option:
    unknown-paper: unknown paper {paper}; {hint}
    paper-choices: use {papers}, or a size in mm such as 320x450
    paper-out-of-range: --paper WxH is in mm, from {least} to {most} a side, such as 320x450
    unknown-choice: unknown {option} {value}; {hint}
    bad-back-offset: --back-offset needs two numbers in mm, such as 0.5,-1
    bad-bleed: --bleed needs a number of mm, 0 or more
    bad-cell: --cell needs a number of mm
    bad-dpi: --dpi needs a whole number from {least} to {most}
    png-too-large: so large a PNG page would not fit in memory; use --dpi {dpi} or less
    cricut-duplex: a Cricut prints one side only; use --backs fold or --backs none
    bad-link: --link needs the app's address, such as https://example.org/pnp/
    long-link: the link to this board has {length:,} characters, and a QR code that a phone can read holds {most:,}. Give --link a shorter address, or leave it out.
    too-small-to-read: '{paper} paper is too small for pages to read. Print those on A4 or Letter; pieces can go on this paper, with ''pnp build --only''.'
    cell-too-small: '{file}: --cell {cell} leaves no room for legible print. The smallest is --cell {smallest}.'
  print:
    calibration-paper: the calibration sheet needs upright paper of A4, Letter or a larger size
  too-large:
    for-paper: '{file}: {paper} paper is too small for {what}. {cure}'
    pieces: the {part}
    largest-cell: The largest that fits is --cell {mm}.
    largest-bleed: The largest that fits is --bleed {mm}.
    largest-offset: The largest that fits is --back-offset {mm},{mm}.
    with-defaults: 'With the usual bleed and no offset: {cure}'
    for-machine: '{file}: too large for the machine, so cut by hand: {title}'
  selection:
    nothing: '{file}: this kit has no {names:or}. {contents}'
    unknown: unknown part or piece {name} in --only. {hint}
    nearest: Did you mean {names:or}? {contents}
    contents: The parts of {game} are {parts:and}. A piece goes by its name, such as {name}, or its id, such as {id}; --json lists them.
  font:
    missing-glyphs: '{file}: the font cannot print {letters} in the {key}, so boxes stand there; use Latin, Cyrillic, Greek or Persian letters'
  link:
    damaged: this link is damaged, and cannot be opened.
    newer: this link is newer, and cannot be opened.
    oversized: this link is oversized, and cannot be opened.
  export:
    bad-bleed: --bleed needs a number of mm, from 0 to {most}
    bad-cell: --cell needs a number of mm, up to {most}
    bad-template: --card-pixels needs a width and a height from {low} to {high}, such as 825x1125
    no-room-for-card: the bleed leaves no room for a card; use more pixels or less bleed
    no-place: '--images-at needs the web address of a folder, without ? or #, such as https://example.org/my-game/'
    page-as-place: '--images-at is a web page, not a folder of files. It needs the web address of a folder, without ? or #, such as https://example.org/my-game/'
    web-page: --images-at {given} is a web page, so the pictures will not load. Use a site that serves files by their names, such as GitHub Pages
    github-page: --images-at {given} is a web page, so the pictures will not load. Use {address}
