// Opens and draws the Play screen. The rest of its address is "", "table", "deck", "score",
// "game/KEY", "watch" or "watch/KEY".

import * as storage from "../host/storage.js";
import { board } from "../shell/board.js";
import { ask } from "../shell/core.js";
import { ignoreSecondTap } from "../shell/double-tap.js";
import { h } from "../shell/dom.js";
import { address } from "../shell/router.js";
import { effect, state, update } from "../shell/state.js";
import { progress, segments } from "../shell/widgets.js";
import { t } from "../shell/words.js";
import { stayAwake } from "./awake.js";
import { deckScreen, loadDeck } from "./deck.js";
import { gameScreen } from "./game.js";
import { botsGame, loadGames, loadLobby } from "./lineup.js";
import * as live from "./live.js";
import { lobby } from "./lobby.js";
import { againstApp, loadSpins, printedScreen } from "./printed.js";
import { finishedGames, gamesInProgress } from "./saved-games.js";
import { followScore } from "./score.js";
import { scoreScreen } from "./scoreboard.js";
import { boardInfo, go, helpsAtPrintedBoard, initialState, play, storedGame } from "./state.js";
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
  const text = saved?.text ?? board().draft.text;
  update(play, { settings, boardInfo: await ask("play-board", { text }, signal), key, saved });
  if (saved) await (place === "game" ? live.look() : watch.begin());
  else await loadLobby(place);
  if (place === "table") await loadSpins();
  if (place === "deck" && boardInfo().hasCards) await loadDeck();
  signal.throwIfAborted();
  update(play, { opened });
  if (place === "watch" && !key) await botsGame(true);
}

/** Takes in the games that other tabs have played. A failure shows when the screen next needs them. */
const catchUp = () => document.hidden || loadGames().catch(() => {});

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
  if (play.live?.ending) effect("games", [play.saved?.time], loadGames);
  const scored = scoredLineup();
  if (!scored) return;
  followScore(scored);
  effect("other tabs", [], async (signal) => {
    for (const event of ["focus", "visibilitychange"]) addEventListener(event, catchUp, { signal });
  });
}

/** Returns the lineup whose score is in sight, if there is one. */
function scoredLineup() {
  if (play.saved) return play.live?.ending && play.saved.lineup;
  const isAgainstApp = play.lineup && state.route.rest === "table" && boardInfo().hasHiddenSeat;
  return isAgainstApp ? againstApp() : play.lineup;
}

/** Lets players at a printed board go between the spinner, the cards and the score. */
const tableTools = () =>
  boardInfo().hasCards &&
  h(
    "div.table-tools",
    {},
    segments(
      t("lobby.at-table"),
      [
        ["table", t("spinner.title")],
        ["deck", t("deck.title")],
        ["score", t("score.title")],
      ],
      state.route.rest,
      (rest) => go(rest, true),
    ),
  );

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
  if (rest === "table" && helpsAtPrintedBoard()) return [tableTools(), printedScreen()];
  if (rest === "deck" && play.deck) return [tableTools(), deckScreen()];
  if (rest === "score") return [tableTools(), scoreScreen()];
  if (play.running || rest === "watch") return waiting(t("lobby.thinking"));
  return lobby();
}
