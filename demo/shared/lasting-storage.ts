let hasAsked = false;

/** Asks the browser not to clear the saves. Firefox puts that to the player, so call it when there is something to lose. */
export function askForLastingStorage(): void {
  // A page that is not secure has no `storage`.
  if (hasAsked || !('storage' in navigator)) return;
  hasAsked = true;
  navigator.storage.persist().catch((error: unknown) => console.warn('The browser may clear the saves.', error));
}
