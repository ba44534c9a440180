// Runs on every page of the site.
import { ignoreSecondTaps } from '../../src/runtime/double-tap.js';
import { keepOffline } from './offline.js';
import { siteTaps } from './tap-memory.js';

ignoreSecondTaps(document.documentElement, siteTaps);
keepOffline();
