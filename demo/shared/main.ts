// Runs on every page of the site.
import { ignoreSecondTaps } from './double-tap.js';
import { keepOffline } from './offline.js';

ignoreSecondTaps();
keepOffline();
