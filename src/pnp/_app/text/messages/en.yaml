# Messages that name a command's flags, as the page words them.
"{}: --cell {} leaves no room for legible print. The smallest is --cell {}.": Cells of {1} mm leave no room for legible print. The smallest Cell size is {2} mm.
"{}: {} paper is too small for {}. {}": "{1} paper is too small for {2}. {3}"
"{}: this kit has no {}. {}": This kit has no {1}.
"The largest that fits is --cell {}.": The largest Cell size that fits is {0} mm.
"The largest that fits is --bleed {}.": The largest Bleed that fits is {0} mm.
"The largest that fits is --back-offset {},{}.": The backs can move by {0} mm at most.
"With the usual bleed and no offset: {}": "With the usual bleed, and the backs not moved: {0}"
"{} loses {}% to its frame; to print all of it, name it {}": "{1}% of {0} is cut off by its frame. To print all of it, add it again and tick “Whole picture”"
"so large a PNG page would not fit in memory; use --dpi {} or less": So large a PNG page would not fit in memory. Use {0} dots per inch or fewer.
"a Cricut prints one side only; use --backs fold or --backs none": A Cricut prints one side only. Choose folded backs, or none.
"--link needs the app's address, such as {}": The web address must begin with https:// or http://.
"{} paper is too small for pages to read. {}": "{0} paper is too small for pages to read. Under What to print, tick only pieces."
"the link to this board has {} characters, and a QR code that a phone can read holds {}. {}": The link to this board has {0} characters, and a QR code holds {1}. Use a shorter web address, or none.
"start one with 'pnp new'": choose another file, or start from one of the boards here
