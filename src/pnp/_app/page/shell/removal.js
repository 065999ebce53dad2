// Deleting a board with its games, or discarding the changes to one.

import * as shelf from "../host/shelf.js";
import { h } from "./dom.js";
import * as drafts from "./drafts.js";
import { adoptGames, forget, gamesOf, identityOf } from "./identity.js";
import { inTurn, part, state, update } from "./state.js";
import { dialog, iconButton, isolated } from "./widgets.js";
import { t } from "./words.js";

/** @import { Face } from "./identity.js" */
/** @typedef {{id: string, draft: import("./types.js").Draft, unsaved: boolean}} Mine */
/** @typedef {{mine: Mine, name: string, identity: string, games: number}} Question */

const removal = part("removal", { asked: /** @type {Question | null} */ (null) });
const close = () => update(removal, { asked: null });

/** A board that was never saved is nothing but its draft. @param {Mine} mine */
const verb = ({ draft, unsaved }) => (unsaved && draft.file?.version ? "discard" : "delete");

/** @param {Mine} mine @param {Face} face */
async function askFirst(mine, face) {
  await adoptGames(mine, face);
  const identity = await identityOf(mine);
  const games = (await gamesOf(identity)).filter(([, game]) => game.board === identity).length;
  update(removal, { asked: { mine, name: face.name, identity, games } });
}

/** Two tabs may each have a draft of one board. Its games stay while any is left. @param {string} identity */
async function isInUse(identity) {
  const identities = [
    ...(await shelf.boards()).map(({ id }) => shelf.identity(id)),
    ...(await drafts.unsaved()).map(([id, draft]) => identityOf({ id, draft })),
  ];
  return (await Promise.all(identities)).includes(identity);
}

/** @param {Question} question */
function remove({ mine, identity }) {
  close();
  inTurn(async () => {
    await (mine.unsaved ? drafts.discard(mine.id) : shelf.remove?.(mine.id.slice(2)));
    update(state, { board: null });
    if (!(await isInUse(identity))) await forget(identity);
  });
}

/** @param {Mine} mine @param {Face} face */
export const removeButton = (mine, face) =>
  iconButton("bin", `${t(`home.${verb(mine)}`)}: ${face.name}`, {
    onclick: () => askFirst(mine, face),
  });

/** The dialog closes if another tab removes its board first. @param {Mine[]} boards */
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
