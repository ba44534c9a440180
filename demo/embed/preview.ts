import type { Mode } from '../reversi.js';
import { loadCoach } from '../shared/coach.js';
import { pretendWallet } from './pretend-wallet.js';
import type { Choices } from './snippet.js';

/** A game that touches neither the visitor's own rounds nor their coins. */
export class Preview {
  readonly #game = document.createElement('reversi-game');
  /** The form's changes that are still under way. What the game shows meanwhile is not the visitor's choice. */
  #changes = 0;

  /** `onChoice` hears of each mode that the visitor picks in the game, and of the menu as the empty one. */
  constructor(place: HTMLElement, onChoice: (mode: Mode | '') => void) {
    const game = this.#game;
    game.storageKey = 'preview';
    game.wallet = pretendWallet();
    game.addEventListener('reversi-start', ({ detail }) => {
      if (!this.#changes && !detail.practice) onChoice(detail.mode);
    });
    game.addEventListener('reversi-screen', ({ detail }) => {
      if (!this.#changes && detail.screen === 'menu') onChoice('');
    });
    place.append(game);
  }

  async show({ attributes, colours }: Choices): Promise<void> {
    const game = this.#game;
    const { mode, ...others } = attributes;
    for (const [name, value] of Object.entries(others)) {
      if (value) game.setAttribute(name, value === true ? '' : value);
      else game.removeAttribute(name);
    }
    game.removeAttribute('style');
    for (const [name, value] of colours) game.style.setProperty(name, value);

    this.#changes++;
    await this.#showMode(mode as Mode | '');
    this.#changes--;
  }

  /** By the tag's methods: the `mode` attribute would not notice a return to a mode that the visitor has left. */
  async #showMode(mode: Mode | ''): Promise<void> {
    const game = this.#game;
    const wanted = mode || (game.edition === 'arcade' ? 'casual' : null);
    if (wanted === 'master') await loadCoach();
    await game.ready;
    if (wanted !== game.state.mode) await (wanted ? game.start(wanted) : game.menu());
  }
}
