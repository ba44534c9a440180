// Runs on every page of the site.
import { ignoreSecondTaps } from '../../src/runtime/double-tap.js';
import { keepOffline } from './offline.js';
import { siteTaps } from './tap-memory.js';

ignoreSecondTaps(document.documentElement, siteTaps);
// In a frame it is part of somebody else's page, which is not ours to store.
if (window === top) keepOffline();
