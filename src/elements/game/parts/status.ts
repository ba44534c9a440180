import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isUntouched } from '../../../model/round.js';
import { sentences } from '../../shared/sentences.js';
import type { RoundProps } from '../layout.js';
import { RoundWords } from '../words.js';

type StatusProps = Pick<RoundProps, 'text' | 'edition' | 'round' | 'notice' | 'hintNote' | 'isStalled'>;

function headlineOf({ round, isStalled }: StatusProps, words: RoundWords, prompt: string): string {
  if (round.result) return words.turn;
  if (isStalled) return words.stall;
  return round.isPersonsTurn ? prompt : words.waiting;
}

function detailOf({ text, round, notice, hintNote }: StatusProps, words: RoundWords): string {
  if (round.result) return sentences(words.earlyEnd, notice ?? words.prize);
  const story = round.steps.length
    ? sentences(isUntouched(round) && words.seat, words.lastMove)
    : sentences(words.seat, round.isPersonsTurn && text('pickDot'));
  return sentences(notice ?? words.hint ?? story, !notice && hintNote, words.standingPass);
}

/** The line that narrates play. `prompt` heads it on a person's turn. */
export function status(props: StatusProps, prompt: string): unknown {
  const { text, edition, round } = props;
  const words = new RoundWords(text, edition, round);
  // Keyed, since centred text that changes in place counts as a layout shift.
  return keyed(
    round.transcript,
    html`<p class="status ${round.result ? 'result' : ''}" part="status">
      <b>${headlineOf(props, words, prompt)}</b> <span>${detailOf(props, words)}</span>
    </p>`,
  );
}
