// Keeps the screen on while the device lies on the table.

/**
 * Holds a wake lock until the signal is aborted. A browser takes the lock back whenever the page is
 * hidden, and Safari may grant it only after a tap, so both events ask for it again.
 * @param {AbortSignal} signal
 */
export async function stayAwake(signal) {
  let isHeld = false;
  const request = async () => {
    if (isHeld || document.hidden) return;
    isHeld = true;
    // Optional: older browsers have no wake lock, and a low battery refuses it. The game goes on.
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    isHeld = Boolean(lock);
    lock?.addEventListener("release", () => (isHeld = false));
    // Optional: there is a lock only in a browser that can release it.
    const release = () => lock?.release();
    if (signal.aborted) await release();
    else signal.addEventListener("abort", release);
  };
  document.addEventListener("visibilitychange", request, { signal });
  document.addEventListener("click", request, { signal });
  await request();
}
