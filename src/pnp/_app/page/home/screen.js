// The home screen. It leads with printing or playing a game, and designing comes next.

import * as extras from "../host/extras.js";
import { ask } from "../shell/core.js";
import { h } from "../shell/dom.js";
import { recordChooser } from "../shell/opening.js";
import { printer } from "../shell/paper-size.js";
import { removalDialog } from "../shell/removal.js";
import { startBoard } from "../shell/router.js";
import { effect, state } from "../shell/state.js";
import { coloursOf } from "../shell/theme.js";
import { art, icon } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { featured, featuredBoards } from "./featured.js";
import { fetchFiles } from "./files.js";
import { finder } from "./finder.js";
import { followStorage, own, ownBoards, wantedFile } from "./own-boards.js";

export function effects() {
  const isBusy = state.waiting > 0;
  effect("home files", [state.lang, printer.paper, isBusy], (signal) =>
    fetchFiles(featuredBoards(), signal),
  );
  effect("my boards", [isBusy], followStorage);
}

/** @param {import("../shell/types.js").Game} game */
function newBoard({ id, mascot, optionalParts }) {
  /** @param {boolean} empty */
  const start = (empty) => () =>
    startBoard(async () => (await ask("new", { game: id, empty })).text);
  return h(
    "li.game-section",
    { key: id, style: coloursOf({ game: id }) },
    art(mascot),
    h("h3", {}, t(`${id}.game.title`)),
    h(
      "div.row",
      {},
      h("button", { onclick: start(true) }, icon("plus"), t(`${id}.game.empty`)),
      optionalParts.generate &&
        h("button", { onclick: start(false) }, icon("dice"), t("home.surprise")),
    ),
  );
}

const designing = () =>
  h(
    "section.designing",
    { "aria-label": t("home.design") },
    h("h2", {}, t("home.design")),
    h("p", {}, t("home.about-design")),
    h("ul", {}, state.catalogue.games.map(newBoard)),
  );

export function render() {
  const [wanted, isReturning] = [wantedFile(), own.boards.length > 0];
  const toPrintOrPlay = [featured(), finder()];
  return h(
    "div.home",
    {},
    extras.notice(),
    wanted && h("p.note", {}, t("home.wanted", { file: wanted })),
    isReturning && ownBoards(),
    // Whoever has named a new file to edit came to design.
    wanted ? [designing(), toPrintOrPlay] : [toPrintOrPlay, designing()],
    !isReturning && ownBoards(),
    extras.footer(),
    removalDialog(own.boards),
    recordChooser(),
  );
}
