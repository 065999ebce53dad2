browser:
  too-old: This browser is too old for the app. Update it, or use another device. The app needs iOS 16.4, Safari 16.4, Chrome 111 or Firefox 121, or later.
share-sheet:
  title: Ready to save
  how: Tap the button, then choose Save to Files. You can also print or send it from there.
  open: Save or share
  failed: The file was not saved. Try again.
