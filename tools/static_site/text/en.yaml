# The static host's words. They join the app's, and replace those of the same key.
app:
  unreachable: The app has not finished downloading. Check your connection; it goes on by itself.
site:
  a4: PDF A4
  letter: Letter
  kit: "Ready-made kit: {name}, {paper}"
  kit-not-fetched: This ready-made kit needs a connection. Without one, choose Print on the board to make the kit here.
  keeping: Getting ready to work offline…
  kept: Works offline
  not-kept: This browser has not kept the app, so it needs a connection to open.
  install: Install the app
  install-first: Install the app first
  install-on-ios: Tap Share in the browser, then Add to Home Screen. The installed app keeps its own boards and games, and does not see those that you make here.
  link-after-installing: Links always open in the browser. To open this board in the installed app, copy the link that you were sent, and choose Open a link there.
  stay: Continue here
  open-link: Open a link
  paste-link: Paste the link to a board
  open: Open
  private: Your boards, games and photos stay on this device.
  licences: Licences
  new-version: A new version is ready. Your boards and games stay as they are.
  update: Update now
  too-old: This browser cannot run the app. Update it, or try another. The ready-made kits still download.
  needs-program: That cannot be made in a browser. It needs the pnp program, installed on a computer.
  failed: Something went wrong inside the app. Your work is kept; try again. ({detail})
store:
  full: This browser has no room left for your work.
  refused: This browser does not let the app keep your work.
  newer: Your work is kept by a newer version of the app, which this one cannot read. Close the app's tabs and open it again.
  download: What you make lasts only until this page closes, so download it.
  downloaded: Your board was downloaded as {file} instead, without its photos. Open a file, on the home screen, brings it back.
