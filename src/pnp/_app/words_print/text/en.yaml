print:
  calibration: Calibration sheet
  about-calibration: One sheet that checks your printer's scale, and measures how far it shifts the backs.
  calibration-paper: The calibration sheet needs upright paper of A4, Letter or a larger size.
  sign: "Plus or minus: {name}"
  correct: "Correct this first:"
  tile: "Tile {n}: {name}"
  card-pixels: Size of the cards
  card-width: Width (pixels)
  card-height: Height (pixels)
  export-bleed: Colour beyond each cut (mm)
  export-cell: Side of one cell (mm)
  export-players: Players
  export-place: Where the other files will be
export:
  own-size: As in the kit
  poker: "Poker: {width} × {height} pixels"
  bridge: "Bridge: {width} × {height} pixels"
  mini: "Mini: {width} × {height} pixels"
  about-template: Each card fills the shop's template as far as its shape allows. The pixels include 3.2 mm beyond each cut, unless you give another number below. Larger cards may need larger cells.
  bad-template: Type a width and a height from {low} to {high} pixels, with room for the colour beyond each cut.
  about-place: Type a web folder to which you will upload the files, or the full path of a folder on your computer. To share files that are on your computer, load the save, press Upload All in the program's Cloud Manager, and save again.
  web-page: This address is a web page and not a folder of files, so the pictures will not load. Use a site that serves files by their names, such as GitHub Pages, or a folder on your computer.
  github-page: This address is a web page and not a folder of files, so the pictures will not load. Use {address}
