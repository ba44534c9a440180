import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { hasNoHumanMove } from '../../../model/round.js';
import { joinSentences } from '../../shared/sentences.js';
import type { RoundProps } from '../layout.js';
import { RoundDescriber } from '../words.js';

type StatusProps = Pick<RoundProps, 'text' | 'edition' | 'round' | 'notice' | 'hintNote' | 'isStalled'>;

function headlineOf({ round, isStalled }: StatusProps, words: RoundDescriber, prompt: string): string {
  if (round.result) return words.turn;
  if (isStalled) return words.stall;
  return round.isPersonsTurn ? prompt : words.waiting;
}

function detailOf({ text, round, notice, hintNote }: StatusProps, words: RoundDescriber): string {
  if (round.result) return joinSentences(words.earlyEnd, notice ?? words.prize);
  const story = round.steps.length
    ? joinSentences(hasNoHumanMove(round) && words.seat, words.lastMove)
    : joinSentences(words.seat, round.isPersonsTurn && text('pickDot'));
  return joinSentences(notice ?? words.hint ?? story, !notice && hintNote, words.standingPass);
}

/** The line that narrates play. `prompt` heads it on a person's turn. */
export function renderStatusLine(props: StatusProps, prompt: string): unknown {
  const { text, edition, round } = props;
  const words = new RoundDescriber(text, edition, round);
  // Keyed, since centred text that changes in place counts as a layout shift.
  return keyed(
    round.transcript,
    html`<p class="status ${round.result ? 'result' : ''}" part="status">
      <b>${headlineOf(props, words, prompt)}</b> <span>${detailOf(props, words)}</span>
    </p>`,
  );
}
