import type { ReactiveElement } from 'lit';
import { EDITIONS } from '../../../model/editions.js';
import { browserStore } from '../../../storage/browser-store.js';
import { MemoryStore } from '../../../storage/store.js';
import { editionOf, type Settings } from '../settings.js';
import { PersistedToggle } from './persisted-toggle.js';

const visitStore = new MemoryStore();

/** The choice to hear the squares that each move flips. An edition that saves nothing keeps it for the visit. */
export const flipNamingSetting = (host: ReactiveElement, settings: Settings): PersistedToggle =>
  new PersistedToggle(host, {
    field: 'namesFlips',
    initial: false,
    store: () => (EDITIONS[editionOf(settings)].keepsScore ? browserStore : visitStore),
  });
