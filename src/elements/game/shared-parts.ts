import { html, nothing, type TemplateResult } from 'lit';
import type { Side, Square } from '../../engine/notation.js';
import type { Match } from '../../match/match.js';
import type { Round } from '../../model/round.js';
import { icon } from '../art/icons.js';
import { piece } from '../art/pieces.js';
import type { ReversiBoard, SelectDetail } from '../board/reversi-board.js';
import type { View } from './view.js';
import { sentences, Words } from './words.js';

export const SIDES: readonly Side[] = ['black', 'white'];

export const wordsOf = ({ text, settings }: View, round: Round): Words => new Words(text, settings.edition, round);

/** One for each match, since a new one would make the board draw all its cells again. */
const voices = new WeakMap<Match, ReversiBoard['narrator']>();

function voiceOf({ settings, match, narrator, controls }: View): ReversiBoard['narrator'] {
  const voice = voices.get(match) ?? {
    say: (text) => narrator.region.say(text),
    ask: (topic) => {
      if (topic === 'rules') controls.open('rules', true);
      else if (match.round) narrator.answer(topic, settings.edition, match.round);
    },
  };
  voices.set(match, voice);
  return voice;
}

export function board(view: View, round: Round, lastMove: Square | undefined): TemplateResult {
  const { settings, match } = view;
  return html`<div class="stage">
    <reversi-board
      part="board"
      exportparts="frame, coordinates, square"
      interactive
      .edition=${settings.edition}
      .position=${String(round.position)}
      .lastMove=${lastMove}
      .hintSquare=${round.hint}
      .waiting=${!round.isPersonsTurn}
      .messages=${settings.messages}
      .narrator=${voiceOf(view)}
      .onShown=${view.onShown}
      @focusout=${view.narrator.forget}
      @reversi-select=${({ detail }: CustomEvent<SelectDetail>) => void match.play(detail.square)}
    ></reversi-board>
  </div>`;
}

/** A card for each side. The one to move, or the winner, is outlined and tagged. */
export function scores(view: View, round: Round, nameOf: (side: Side) => string): TemplateResult {
  const { text, settings } = view;
  const count = view.count ?? round.position.count();
  const card = (side: Side): TemplateResult => {
    const isOn = side === (round.result ?? round.position.turn);
    const tag = round.result ? 'winnerTag' : side === round.human ? 'yourTurnTag' : 'toMoveTag';
    return html`<div class="card ${isOn ? 'on' : ''}" part="score">
      ${piece(settings.edition, side)}
      <span class="name">${nameOf(side)}</span>
      <span class="side">${round.human ? wordsOf(view, round).side(side) : nothing}</span>
      <b>${count[side]}</b>
      <em>${isOn ? text(tag) : nothing}</em>
    </div>`;
  };
  return html`<div class="scores">${SIDES.map(card)}</div>`;
}

export function status(view: View, round: Round, prompt: string): TemplateResult {
  const { text, narrator } = view;
  const words = wordsOf(view, round);
  const opening = sentences(words.seat, round.isPersonsTurn && text('pickDot'));
  const isOpening = !round.placed.length;
  const story = words.hint ?? (round.steps.length ? sentences(isOpening && words.seat, words.lastMove) : opening);
  const detail = round.result
    ? sentences(words.earlyEnd, narrator.notice ?? words.prize)
    : sentences(narrator.notice ?? story, words.standingPass);
  const headline = round.result ? words.turn : round.isPersonsTurn ? prompt : text('thinking');
  return html`<p class="status ${round.result ? 'result' : ''}" part="status">
    <b>${headline}</b> <span>${detail}</span>
  </p>`;
}

export const reviewScreen = ({ review }: View): TemplateResult => html`<div class="coach">${review}</div>`;

export function guidebookLink({ text, settings }: View): TemplateResult | typeof nothing {
  return settings.guidebookHref
    ? html`<a class="link" href=${settings.guidebookHref} target="_blank" rel="noopener">
        ${icon('book')}${text('guidebook')}<span class="spoken">(${text('newTab')})</span>
      </a>`
    : nothing;
}
