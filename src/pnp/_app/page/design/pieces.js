// Shows the dialogs in which a card or a character is made, and a card is changed.

import { board, boardFields, photos } from "../shell/board.js";
import { printable } from "../shell/artwork.js";
import { ask } from "../shell/core.js";
import { h } from "../shell/dom.js";
import { picture } from "../shell/picture.js";
import { effect, part, state, update } from "../shell/state.js";
import { dialog, icon, userText } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { row } from "./fields.js";
import { shortReading } from "./meter.js";
import { photoButtons } from "./photos.js";
import { apply, design, layout, queued } from "./state.js";
import { thumbnail } from "./thumbnails.js";

/** @import { Field, FormSection } from "../shell/types.js" */

/** What the user has picked and typed in a maker. `model` is the id of one of its fields. */
const making = part("making", { model: "", name: "", error: "", sent: false });
/** The printed face of the section that is open. */
const face = part("face", { of: "", sketch: "" });

const opened = () => layout().groups.find(({ id }) => id && id === design.open);
const close = () => update(design, { open: "" });

/** @param {FormSection} section */
export function makerButton({ id, title, help }) {
  const onclick = () => {
    update(making, { model: "", name: "", error: "", sent: false });
    update(design, { open: id });
  };
  return h(
    "div.maker",
    { key: id },
    h("button.once.primary", { onclick }, icon("plus"), title),
    help && h("p.quiet", {}, help),
  );
}

/** Makes the new thing, and then shows its own section. @param {Field} field */
function make(field) {
  if (making.sent) return;
  const value = making.name;
  update(making, { sent: true });
  queued(async () => {
    const known = new Set(layout().groups.map(({ id }) => id));
    try {
      await apply({ field: field.id, value });
      const made = layout().groups.find(({ id }) => !known.has(id));
      update(design, made?.shown === "dialog" ? { open: made.id } : { open: "", made: made?.id });
    } catch (error) {
      update(making, { error: /** @type {Error} */ (error).message, sent: false });
    }
  });
}

/** @param {Field} field */
const modelButton = (field) =>
  h(
    "button.once.tool",
    { key: field.id, onclick: () => update(making, { model: field.id }) },
    h("span.swatch", {}, thumbnail(field.art)),
    userText(field.label),
  );

/** @param {Field} field */
const chosenModel = (field) =>
  h(
    "div.model",
    {},
    thumbnail(field.art),
    h("p", {}, h("strong", {}, t("design.like", { name: field.label })), " ", field.help),
  );

/** @param {Field} field @param {boolean} hasChoice */
function naming(field, hasChoice) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    make(field);
  };
  const back = { type: "button", onclick: () => update(making, { model: "", error: "" }) };
  return h(
    "form.stack",
    { onsubmit },
    hasChoice && chosenModel(field),
    h(
      "label.field",
      {},
      t("design.what-name"),
      h("input", {
        dir: making.name ? "auto" : null,
        autocomplete: "off",
        enterkeyhint: "done",
        "aria-invalid": Boolean(making.error),
        value: making.name,
        oninput: (/** @type {any} */ { target }) =>
          update(making, { name: target.value, error: "" }),
        after: (/** @type {HTMLElement} */ input, /** @type {boolean} */ isNew) =>
          isNew && queueMicrotask(() => input.focus()),
      }),
    ),
    making.error && h("p.refusal", { role: "alert" }, making.error),
    h(
      "footer.row",
      {},
      hasChoice && h("button.once", back, t("design.other-model")),
      h("button.once.primary", {}, t("design.make")),
    ),
  );
}

/** @param {FormSection} section */
function maker({ title, fields }) {
  const hasChoice = fields.length > 1;
  const field = hasChoice ? fields.find(({ id }) => id === making.model) : fields[0];
  const models = [h("p", {}, t("design.what-like")), h("div.tools", {}, fields.map(modelButton))];
  return dialog(title, close, field ? naming(field, hasChoice) : models);
}

/** @param {FormSection} section */
function details(section) {
  const label = t("design.as-printed", { name: section.title });
  const shown = face.of === section.id && picture(face.sketch, { label, paper: true });
  return dialog(
    t("design.card"),
    close,
    h(
      "div.piece",
      {},
      h("div.face", {}, shown),
      h("div.stack", {}, h("p", {}, section.help), photoButtons(section, "design.photograph")),
    ),
    section.fields.map(row),
    h(
      "footer.done",
      {},
      shortReading(),
      h("button.once.primary", { onclick: close }, t("design.done")),
    ),
  );
}

/** Keeps the open card's face in step with the board, and closes the dialog of one that is gone. */
export function keepFaceDrawn() {
  const section = board().view.layout ? opened() : undefined;
  if (design.open && !section) close();
  if (!section?.face) return;
  const own = Object.entries(photos()).filter(([name]) =>
    section.portrait.split(":").includes(name),
  );
  const inputs = [section.id, board().draft.text, state.lang, own[0]?.[1], own[1]?.[1]];
  effect("face", inputs, async (signal) => {
    const order = { ...boardFields(), section: section.id };
    const pictures = await printable(Object.fromEntries(own));
    const { sketch } = await ask("face", { ...order, photos: pictures }, signal);
    update(face, { of: section.id, sketch });
  });
}

export function pieceDialog() {
  const section = opened();
  return section && (section.shown === "maker" ? maker(section) : details(section));
}
