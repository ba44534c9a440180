import { Position } from '../../engine/position.js';
import { playMoves } from '../../engine/replay.js';
import { IDEA_TEXTS } from '../../i18n/en/ideas.js';
import type { HintNote } from '../../plugins/plugin.js';
import { IDEA_IDS, IDEAS } from './index.js';

/** A few words on a hinted move: the first idea by which it beats at least a third of the other moves. */
export const explainHint: HintNote = (board, square, translate) => {
  const position = Position.parse(board);
  const [hinted] = playMoves(position, [square]);
  const others = position.legalMoves().flatMap((move) => (move === square ? [] : playMoves(position, [move])));
  const idea = IDEA_IDS.find((id) => {
    const worse = others.filter((move) => IDEAS[id].isWorse(move, hinted)).length;
    return worse > 0 && 3 * worse >= others.length;
  });
  return idea && translate(IDEA_TEXTS)(`${IDEAS[idea].textKey}Hint`);
};
