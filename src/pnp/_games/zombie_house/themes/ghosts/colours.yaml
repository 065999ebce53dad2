# Wherever the usual kit has the first colour, in a drawing too, this theme has the second.

# Headings and tinted boxes.
"#463c78": "#34488c"
"#f1eef8": "#eef3fd"

# The backs of the cards, the strip behind a ghost's name, and the back of a character's card.
"#c2b8ea": "#b9cbf2"
"#dc2f3f": "#5a4fb0"
"#b5202f": "#5a4fb0"

# The spinner's Boo sector.
"#ffd0c6": "#e2d3fa"

# The cover's sky, from the top down to the moon.
"#4a4082": "#2f4287"
"#5d5298": "#3f58a3"
"#7569b0": "#5875be"
"#9a8fcb": "#83a0d9"
"#c9c0e6": "#bcd0f0"

# The board's lawn, hedge and path, and the walls of a cottage.
"#6ba294": "#7fb98f"
"#77ad9c": "#8cc49a"
"#4a827a": "#5b9a76"
"#c2b496": "#e3cfa0"
"#6e5f92": "#94584a"
"#504270": "#6c4650"

# The upper line of a layout's own title.
"#d8f55a": "#ffffff"
"#8fc93a": "#bfd4ff"
