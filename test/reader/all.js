// One process, since the files share one Orca and one browser.
import './games.js';
import './coach.js';
import './site.js';
