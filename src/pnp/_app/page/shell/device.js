// Tells whether the page runs on an iPhone or iPad, where an installed app behaves differently.

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isIos =
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1);

/** This is true when the page was opened from the Home Screen of an iPhone or iPad. */
export const isInstalledOnIos = isIos && "standalone" in navigator && navigator.standalone === true;
