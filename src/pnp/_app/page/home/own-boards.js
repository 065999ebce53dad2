// Lists the user's own boards on the home screen, with ways to open a file and to back up.

import * as storage from "../host/storage.js";
import { downloadBackup } from "../shell/backup.js";
import { ask } from "../shell/core.js";
import { h } from "../shell/dom.js";
import * as drafts from "../shell/drafts.js";
import { allGames } from "../shell/identity.js";
import { openFile } from "../shell/opening.js";
import { removeButton } from "../shell/removal.js";
import { opening } from "../shell/router.js";
import { enqueue, part, pause, report, state, update } from "../shell/state.js";
import { filePicker, icon, userText } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { card } from "./cards.js";

/** @import { OwnBoard } from "../shell/removal.js" */

const POLL_MS = 1500; // The storage is read this often, since other tabs change it.

export const own = part("own boards", {
  boards: /** @type {OwnBoard[]} */ ([]),
  /**
   * Maps a board's text to its card, or to null if the text cannot be read.
   * @type {Map<string, import("./cards.js").CardContent | null>}
   */
  cards: new Map(),
  hasGames: false,
});

/** @param {AbortSignal} signal */
async function listOwnBoards(signal) {
  const unsaved = await drafts.unsaved();
  const saved = (await storage.boards()).filter(({ id }) =>
    unsaved.every(([, draft]) => draft.file?.id !== id),
  );
  const mine = [
    ...unsaved.map(([id, draft]) => ({ id, draft, unsaved: true })),
    ...saved.map((file) => {
      const draft = { ...drafts.fresh(file.text ?? "", file), identity: "", time: 0 };
      return { id: `f:${file.id}`, draft, unsaved: false };
    }),
  ];
  signal.throwIfAborted();
  const texts = new Set(mine.map(({ draft }) => draft.text));
  const cards = new Map([...own.cards].filter(([text]) => texts.has(text)));
  /** @param {OwnBoard[]} boards */
  const summary = (boards) => JSON.stringify(boards.map(({ id, draft }) => [id, draft.text]));
  if (summary(mine) !== summary(own.boards)) update(own, { boards: mine, cards });
  else Object.assign(own, { boards: mine });
  for (const { text, file } of mine.map(({ draft }) => draft)) {
    if (own.cards.has(text)) continue;
    const face = await ask("card", { text, file: file?.name ?? "" }, signal).catch(() => null);
    signal.throwIfAborted();
    update(own, { cards: own.cards.set(text, face) });
  }
}

/** @param {AbortSignal} signal */
export async function followStorage(signal) {
  allGames().then((games) => update(own, { hasGames: games.length > 0 }), report);
  for (await listOwnBoards(signal); ; ) {
    await pause(POLL_MS, signal);
    if (!document.hidden) await listOwnBoards(signal);
  }
}

/** Returns the name of the file that the app was started to make, until a board has it. */
export const wantedFile = () =>
  own.boards.some(({ draft }) => draft.file?.name === opening.wanted) ? "" : opening.wanted;

/** @param {OwnBoard} mine */
function myCard(mine) {
  const { id, draft, unsaved } = mine;
  const file = draft.file?.name ?? "";
  const face = own.cards.get(draft.text) ?? { game: "", name: file || t("app.loading") };
  return card(
    id,
    face,
    h("p.detail", {}, unsaved && h("span.tag", {}, t("app.not-saved")), " ", userText(file)),
    (unsaved || storage.remove) && removeButton(mine, face),
  );
}

const backupButton = () =>
  h(
    "button",
    { disabled: state.waiting > 0, onclick: () => enqueue(downloadBackup) },
    icon("download"),
    t("backup.download"),
  );

export function ownBoards() {
  const hasBoards = own.boards.length > 0;
  return h(
    "section.mine",
    { "aria-label": t("home.mine") },
    hasBoards
      ? [h("h2", {}, t("home.mine")), h("ul.boards", {}, own.boards.map(myCard))]
      : h("p", {}, t("home.about-open")),
    h(
      "div.row",
      {},
      filePicker("", openFile, icon("open"), t("home.open")),
      (hasBoards || own.hasGames) && backupButton(),
    ),
  );
}
