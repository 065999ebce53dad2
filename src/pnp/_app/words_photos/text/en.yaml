app:
  scrambled-canvas: This browser's fingerprinting protection turns pictures into noise, so nothing was saved. Allow this site to use canvas image data (the picture icon in the address bar), or turn off privacy.resistFingerprinting in about:config, or use another browser.
design:
  whole: Whole picture
  whole-help: Nothing is cut off. The picture is printed smaller, so that it fits.
  much-cut: "{share} of it is cut off; tick “Whole picture” to keep it all."
