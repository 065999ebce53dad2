// Opens and draws the Play screen. The rest of its address is "", "table", "game/KEY", "watch" or
// "watch/KEY".

import * as storage from "../host/storage.js";
import { board } from "../shell/board.js";
import { ask } from "../shell/core.js";
import { h } from "../shell/dom.js";
import { address } from "../shell/router.js";
import { effect, state, update } from "../shell/state.js";
import { progress } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { stayAwake } from "./awake.js";
import { ignoreSecondTap } from "./double-tap.js";
import { gameScreen } from "./game.js";
import { botsGame, loadGames, loadLobby } from "./lineup.js";
import * as live from "./live.js";
import { lobby } from "./lobby.js";
import { loadSpins, printedScreen } from "./printed.js";
import { finishedGames, gamesInProgress } from "./saved-games.js";
import { go, helpsAtPrintedBoard, initialState, play, storedGame } from "./state.js";
import * as watch from "./watch.js";

addEventListener("click", ignoreSecondTap, { capture: true });

/** Returns a text that changes whenever the screen has to be loaded again. */
const opening = () => [state.route.rest, state.lang, board().draft.text].join("\n");

/**
 * Loads only the saved games. A board that breaks a rule starts no game, but each saved game has
 * its own legal copy of the board.
 * @param {string} opened
 * @param {AbortSignal} signal
 */
async function openSavedGames(opened, signal) {
  await loadGames();
  const latest = play.games[0]?.[1];
  if (latest)
    update(play, { opened, boardInfo: await ask("play-board", { text: latest.text }, signal) });
}

/** @param {AbortSignal} signal */
async function open(signal) {
  const [opened, [place, key]] = [opening(), state.route.rest.split("/")];
  update(play, { ...initialState(), signal });
  signal.addEventListener("abort", () => update(play, initialState()));
  const settings = { ...play.settings, ...(await storage.get("play", "settings")) };
  const saved = key ? await storedGame(key) : null;
  if (key && !saved) throw new Error(t("play.no-game"));
  if (!saved && !board().view.legal) return openSavedGames(opened, signal);
  const boardInfo = await ask("play-board", { text: saved?.text ?? board().draft.text }, signal);
  update(play, { settings, boardInfo, key, saved });
  if (saved) await (place === "game" ? live.look() : watch.begin());
  else await loadLobby();
  if (place === "table") await loadSpins();
  signal.throwIfAborted();
  update(play, { opened });
  if (place === "watch" && !key) await botsGame(true);
}

export function effects() {
  effect("play", [opening()], (signal) =>
    open(signal).catch((error) => {
      if (!signal.aborted && state.route.rest) go("", true);
      throw error;
    }),
  );
  if (play.opened !== opening()) return;
  if (state.route.rest) effect("awake", [], stayAwake);
  if (play.live) live.effects();
  if (play.watched) watch.effects();
}

const notLegal = () =>
  h(
    "section.panel.stack",
    {},
    h("p", {}, t("play.not-legal")),
    h("a.button.primary", { href: address("design") }, t("play.mend")),
  );

/** @param {string} text */
const waiting = (text) => h("section.stack.play-notice", {}, h("p", {}, text), progress(text));

export function render() {
  const { rest } = state.route;
  if (!rest.includes("/") && !board().view.legal) {
    const games = play.opened === opening() && [gamesInProgress(), finishedGames()];
    return h("div.stack.play-notice", {}, notLegal(), games);
  }
  if (play.opened !== opening()) return waiting(t("app.loading"));
  if (play.saved) return gameScreen();
  if (rest === "table" && helpsAtPrintedBoard()) return printedScreen();
  if (play.running || rest === "watch") return waiting(t("lobby.thinking"));
  return lobby();
}
