// Reads text aloud. Only a voice on the device is used, so no word leaves it.

import { state, update } from "../shell/state.js";

const speech = "speechSynthesis" in window ? speechSynthesis : null;
// A browser may list its voices only some time after the page has loaded.
if (speech) speech.onvoiceschanged = () => update();

const voice = () =>
  speech
    ?.getVoices()
    .find((each) => each.localService && each.lang.split(/[-_]/)[0] === state.lang);

export const canReadAloud = () => Boolean(voice());

/**
 * Reads sentences aloud, in place of whatever is being read.
 * @param {string[]} sentences
 * @param {AbortSignal} [signal] This stops the voice.
 */
export function readAloud(sentences, signal) {
  const chosen = voice();
  if (!speech || !chosen) return;
  speech.cancel();
  for (const text of sentences) {
    const utterance = new SpeechSynthesisUtterance(text);
    speech.speak(Object.assign(utterance, { voice: chosen, lang: chosen.lang }));
  }
  signal?.addEventListener("abort", () => speech.cancel());
}
