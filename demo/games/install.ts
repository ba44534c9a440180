/** Chromium's `beforeinstallprompt`, which can prompt once. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Only Apple's browsers have `standalone`. An iPad calls itself a Mac, but a Mac has no touch screen. */
const installsByShare = (): boolean => 'standalone' in navigator && navigator.maxTouchPoints > 0;

const isInstalled = (): boolean =>
  matchMedia('(display-mode: standalone)').matches || ('standalone' in navigator && navigator.standalone === true);

/** Shows `button` while the app can be installed. It opens the browser's prompt, or on iPhone and iPad the `note`. */
export function offerInstall(button: HTMLButtonElement, note: HTMLElement): void {
  if (isInstalled()) return;
  if (installsByShare()) {
    button.popoverTargetElement = note;
    button.hidden = false;
    // Hidden until now, since a browser without popovers would show it for good.
    note.hidden = false;
    return;
  }

  let offer: InstallOffer | undefined;
  function hold(next?: InstallOffer): void {
    offer = next;
    button.hidden = !next;
  }
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    hold(event as InstallOffer);
  });
  addEventListener('appinstalled', () => hold());
  button.addEventListener('click', () => {
    void offer?.prompt();
    // If the player declines, the browser makes a new offer.
    hold();
  });
}
