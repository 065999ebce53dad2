// Saves files through the share sheet, since an app installed on iOS cannot download them.
// The sheet opens only straight after a tap, and making a file can take too long for that. So a
// dialog asks for a fresh tap.

import { h } from "./dom.js";
import { part, update } from "./state.js";
import { dialog, icon, userText } from "./widgets.js";
import { t } from "./words.js";

const sheet = part("share sheet", {
  files: /** @type {File[]} */ ([]),
  isOpen: false,
  failed: false,
});

/** A file replaces a waiting one of the same name. @param {File} file */
export function offerToSave(file) {
  const others = sheet.files.filter(({ name }) => name !== file.name);
  update(sheet, { files: [...others, file], failed: false });
}

/** The dialog stays until the files are saved, so that the user can try again. */
async function openSheet() {
  if (sheet.isOpen) return;
  const { files } = sheet;
  update(sheet, { isOpen: true, failed: false });
  try {
    await navigator.share({ files });
    update(sheet, { files: sheet.files.filter((file) => !files.includes(file)) });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    update(sheet, { failed: !cancelled });
  } finally {
    update(sheet, { isOpen: false });
  }
}

export function saveDialog() {
  if (!sheet.files.length) return null;
  return dialog(
    t("share-sheet.title"),
    () => update(sheet, { files: [], isOpen: false }),
    sheet.files.map(({ name }) => h("p", {}, h("strong", {}, userText(name)))),
    h("p", {}, t("share-sheet.how")),
    sheet.failed && h("p.note", { role: "alert" }, t("share-sheet.failed")),
    h(
      "footer",
      {},
      h("button.primary", { onclick: openSheet }, icon("download"), t("share-sheet.open")),
    ),
  );
}
