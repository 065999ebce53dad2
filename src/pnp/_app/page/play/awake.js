// Keeping the screen on while the device lies on the table.

/**
 * Holds a wake lock until the signal is aborted. A browser takes the lock back whenever the page is
 * hidden, and Safari may grant it only after a tap, so both events ask for it again.
 * @param {AbortSignal} signal
 */
export async function stayAwake(signal) {
  /** @type {WakeLockSentinel | null} */
  let lock = null;
  let isAsking = false;
  const request = async () => {
    if (isAsking || document.hidden || (lock && !lock.released)) return;
    isAsking = true;
    // A page without HTTPS has no wake lock, and a low battery refuses it. The game goes on anyway.
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
    isAsking = false;
    if (signal.aborted) await lock?.release();
  };
  document.addEventListener("visibilitychange", request, { signal });
  document.addEventListener("click", request, { signal });
  signal.addEventListener("abort", () => lock?.release());
  await request();
}
