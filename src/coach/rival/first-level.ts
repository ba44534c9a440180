import type { Records } from '../../model/records.js';
import { RIVAL_LEVELS } from './styles.js';

/** The Rival's level that is as strong as each of the other opponents. Master is beyond the top. */
const EQUALS = { easy: 3, medium: 5, hard: 16, master: 26 };
/** What one level is worth, in the logarithm of the odds of winning. */
const LEVEL_WORTH = 0.6;
/** Without evidence each level is less likely than the one below, since too easy a start is the kinder error. */
const DOUBT = 0.35;

function likelihoodOf(level: number, records: Records): number {
  let logarithm = -DOUBT * level;
  for (const [mode, equal] of Object.entries(EQUALS)) {
    const { won, drawn, lost } = records[mode as keyof typeof EQUALS];
    const chance = 1 / (1 + Math.exp(LEVEL_WORTH * (equal - level)));
    logarithm += (won + drawn / 2) * Math.log(chance) + (lost + drawn / 2) * Math.log(1 - chance);
  }
  return logarithm;
}

/** The level that best explains the player's results against the other opponents: 1 if there are none. */
export function estimateStartingLevel(records: Records): number {
  const likelihoods = RIVAL_LEVELS.map((level) => likelihoodOf(level, records));
  return RIVAL_LEVELS[likelihoods.indexOf(Math.max(...likelihoods))];
}
