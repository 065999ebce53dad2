// Points the page at the manifest of its language, which gives an installed app its name.

export function followLanguageWithManifest() {
  const root = document.documentElement;
  const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel='manifest']"));
  const follow = () =>
    (link.href = root.lang === "en" ? "manifest.json" : `manifest-${root.lang}.json`);
  new MutationObserver(follow).observe(root, { attributeFilter: ["lang"] });
  follow();
}
