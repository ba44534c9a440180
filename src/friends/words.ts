import { describePlacement } from '../elements/board/reports.js';
import { ENGLISH as BOARD_ENGLISH } from '../elements/board/texts.js';
import { joinSentences } from '../elements/shared/sentences.js';
import { otherSide } from '../engine/notation.js';
import { replayTranscript } from '../engine/replay.js';
import { FRIEND_TEXTS } from '../i18n/en/friends.js';
import { FRIEND_MENU_TEXTS } from '../i18n/en/friends-menu.js';
import { GAME_TEXTS } from '../i18n/en/game.js';
import { MENU_TEXTS } from '../i18n/en/menu.js';
import { PLAYER_TEXTS } from '../i18n/en/players.js';
import type { Translate } from '../i18n/text.js';
import { positionAfter } from '../model/round.js';
import { friendGameStatus, type FriendGame } from './game.js';

export const ENGLISH = {
  ...BOARD_ENGLISH,
  ...GAME_TEXTS,
  ...MENU_TEXTS,
  ...PLAYER_TEXTS,
  ...FRIEND_MENU_TEXTS,
  ...FRIEND_TEXTS,
};

export type FriendText = Translate<typeof ENGLISH>;

/** The result with both counts, the person's first. Undefined until the last move. */
export function describeResult(text: FriendText, { side, transcript }: FriendGame): string | undefined {
  const position = positionAfter(transcript);
  if (position.turn) return undefined;
  const [first, second] = [position.count()[side], position.count()[otherSide(side)]];
  if (first === second) return text('friendDrawn', { first, second });
  return text(first > second ? 'friendWon' : 'friendLost', { first, second });
}

/** The move that is the person's to make, or else the last one made. */
export const moveNumberOf = (text: FriendText, game: FriendGame): string =>
  text('friendMove', {
    number: Math.max(game.transcript.length / 2 + Number(friendGameStatus(game) === 'yourTurn'), 1),
  });

/** The last move, and any pass before or after it. */
function lastMoveOf(text: FriendText, { side, transcript }: FriendGame, name: string, namesFlips: boolean): string {
  const steps = replayTranscript(transcript);
  const last = steps.at(-1);
  if (!last) return '';
  const values = { name, square: last.square, count: last.flipped.length };
  const youPassed = last.side !== side && steps.at(-2)?.passed === side && text('youPassed');
  const context = { you: side, names: { [otherSide(side)]: name } };
  const move = namesFlips
    ? describePlacement(text, { context, edition: 'nook' }, last)
    : text(last.side === side ? 'youPlayed' : 'theyPlayed', values);
  return joinSentences(youPassed, move, last.passed && last.passed !== side && text('theyPassed', { name }));
}

/** What has happened, and one line on what to do. */
export function describeFriendGame(
  text: FriendText,
  game: FriendGame,
  name: string,
  namesFlips = false,
): { title: string; detail: string } {
  const [move, result] = [lastMoveOf(text, game, name, namesFlips), describeResult(text, game)];
  switch (friendGameStatus(game)) {
    case 'yourTurn':
      return { title: text('friendYourTurn'), detail: joinSentences(move, text('friendHow')) };
    case 'unsent':
      if (result) return { title: result, detail: joinSentences(move, text('friendSendLast')) };
      return move
        ? { title: move, detail: text('friendCanTakeBack') }
        : { title: text('friendRematch'), detail: text('friendInviteHow', { name }) };
    case 'waiting':
      return { title: text('friendWaiting'), detail: text('friendWaitingHow') };
    case 'over':
      return { title: result ?? '', detail: move };
  }
}
