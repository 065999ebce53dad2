// Deletes a board with its games, or discards the changes to one.

import * as storage from "../host/storage.js";
import { h } from "./dom.js";
import * as drafts from "./drafts.js";
import { adoptGames, forget, gamesOf, identityOf } from "./identity.js";
import { enqueue, part, state, update } from "./state.js";
import { dialog, iconButton, isolated } from "./widgets.js";
import { t } from "./words.js";

/** @import { BoardSummary } from "./identity.js" */
/** @typedef {{id: string, draft: import("./types.js").Draft, unsaved: boolean}} OwnBoard */
/** @typedef {{mine: OwnBoard, name: string, identity: string, games: number}} Question */

const removal = part("removal", { asked: /** @type {Question | null} */ (null) });
const close = () => update(removal, { asked: null });

/**
 * Returns what removing means here. A board that was never saved is deleted with its draft.
 * @param {OwnBoard} mine
 */
const verb = ({ draft, unsaved }) => (unsaved && draft.file?.version ? "discard" : "delete");

/** @param {OwnBoard} mine @param {BoardSummary} face */
async function askFirst(mine, face) {
  await adoptGames(mine, face);
  const identity = await identityOf(mine);
  const games = (await gamesOf(identity)).filter(([, game]) => game.board === identity).length;
  update(removal, { asked: { mine, name: face.name, identity, games } });
}

/**
 * Tells whether any file or draft still has this identity. Two tabs may each have a draft of it.
 * @param {string} identity
 */
async function isInUse(identity) {
  const identities = [
    ...(await storage.boards()).map(({ id }) => storage.identity(id)),
    ...(await drafts.unsaved()).map(([id, draft]) => identityOf({ id, draft })),
  ];
  return (await Promise.all(identities)).includes(identity);
}

/** @param {Question} question */
function remove({ mine, identity }) {
  close();
  enqueue(async () => {
    await (mine.unsaved ? drafts.discard(mine.id) : storage.remove?.(mine.id.slice(2)));
    update(state, { board: null });
    if (!(await isInUse(identity))) await forget(identity);
  });
}

/** @param {OwnBoard} mine @param {BoardSummary} face */
export const removeButton = (mine, face) =>
  iconButton("bin", `${t(`home.${verb(mine)}`)}: ${face.name}`, {
    onclick: () => askFirst(mine, face),
  });

/** The dialog closes if another tab removes its board first. @param {OwnBoard[]} boards */
export function removalDialog(boards) {
  const { asked } = removal;
  if (!asked || !boards.some(({ id }) => id === asked.mine.id)) return null;
  const [word, name] = [verb(asked.mine), isolated(asked.name)];
  return dialog(
    t(`home.${word}-title`, { name }),
    close,
    h("p", {}, t(`home.${word}-warning`)),
    word === "delete" && asked.games > 0 && h("p", {}, t("home.delete-games", { n: asked.games })),
    h(
      "footer",
      {},
      h("button", { onclick: close }, t("app.cancel")),
      h("button.danger", { onclick: () => remove(asked) }, t(`home.${word}`)),
    ),
  );
}
