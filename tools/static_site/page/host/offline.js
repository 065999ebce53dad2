// Registers the service worker, and tracks working offline, installing and new versions.

import { part, pause, state, update } from "../shell/state.js";

export const offline = part("offline", {
  status: /** @type {"keeping" | "kept" | "not-kept"} */ ("keeping"),
  /** A new version that has been downloaded completely. */
  next: /** @type {ServiceWorker | null} */ (null),
  /** The browser's offer to install the app. */
  offer: /** @type {(Event & {prompt(): void}) | null} */ (null),
});

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  update(offline, { offer: /** @type {any} */ (event) });
});
addEventListener("appinstalled", () => update(offline, { offer: null }));

/** @param {ServiceWorkerRegistration} registration */
function follow(registration) {
  const { installing, waiting, active } = registration;
  for (const each of [installing, waiting, active]) {
    if (each) each.onstatechange = () => setTimeout(follow, 0, registration);
  }
  const coming = installing || waiting || active;
  update(offline, {
    status: active?.state === "activated" ? "kept" : coming ? "keeping" : "not-kept",
    next: active && waiting,
  });
}

export async function keepOffline() {
  try {
    const { serviceWorker } = navigator;
    let controlled = Boolean(serviceWorker.controller);
    serviceWorker.oncontrollerchange = async () => {
      while (controlled && state.waiting) await pause(50);
      if (controlled) location.reload();
      controlled = true;
    };
    // On a first visit Python goes first; its files then come from the browser's own cache.
    while (!controlled && (state.loaded < 1 || state.unreachable)) await pause(200);
    const registration = await serviceWorker.register("service-worker.js");
    controlled ||= Boolean(registration.active); // A forced reload has no controller.
    registration.onupdatefound = () => follow(registration);
    follow(registration);
    // An installed app may stay open for weeks.
    document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
  } catch {
    update(offline, { status: "not-kept" });
  }
}
