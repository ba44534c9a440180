import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { onStepKey, renderStepButton } from '../../elements/article/stepper.js';
import { sideName } from '../../elements/board/speech.js';
import { renderMoveList, scrollToCurrentMove } from '../../elements/replay/move-list.js';
import { ReplayDescriber } from '../../elements/replay/words.js';
import { joinSentences } from '../../elements/shared/sentences.js';
import type { Square } from '../../engine/notation.js';
import type { Mark } from '../../model/marks.js';
import type { MoveTreeCursor } from '../../study/cursor.js';
import { mainLineFrom, replacedMove } from '../../study/tree.js';
import { identifyOpening, openingName } from '../review/openings.js';
import { serializeGame } from '../review/screen/state.js';
import { verdictOnMove } from '../review/verdicts.js';
import { formatSignedScore } from '../signed-score.js';
import type { OwnBoardPage, OwnBoardPageHost, OwnBoardPageView } from './page.js';
import { renderButton, renderToggle } from './parts.js';
import { DeepeningScoreSearch, searchDepthsFor, type PositionScores } from './scores.js';

/** Shallower scores are gone too soon to be worth saying. */
const SPOKEN_DEPTH = 9;

/** The board itself: play for either side, with a score on every legal square. */
export class ExplorePage implements OwnBoardPage {
  readonly #host: OwnBoardPageHost;
  readonly #search: DeepeningScoreSearch;
  /** The scores that were last said, so that they are said once as an estimate and once when exact. */
  #spoken?: { cursor: MoveTreeCursor; isExact: boolean };
  #followed?: MoveTreeCursor;

  constructor(host: OwnBoardPageHost) {
    this.#host = host;
    this.#search = new DeepeningScoreSearch(host.scoreMoves, () => {
      if (this.#search.hasFailed) host.game.say(host.text('ownScoresFailed'));
      host.requestUpdate();
    });
  }

  view(): OwnBoardPageView {
    const host = this.#host;
    const { text, explorer } = host;
    const { cursor } = explorer;
    const { position, node, root } = cursor;
    const words = this.#words;
    const { black: blackCount, white: whiteCount } = position.count();
    const count = text('score', { ...words.names, blackCount, whiteCount });
    const note = position.turn ? words.turn(cursor) : words.result(cursor);
    const standing = joinSentences(count, `${note}.`, this.#verdict());
    const intro = html`<p class="intro">${text('ownIntro')}</p>`;
    // It may have hundreds of moves, and each deeper search draws the page again.
    const list = guard([cursor, host.messages, text('replayMoves')], () => renderMoveList(words, cursor, this.#go));
    return {
      title: text('ownTitle'),
      note,
      stage: {
        game: cursor,
        context: { ...words.context, standing },
        marks: this.#marks(),
        onPlay: this.#play,
      },
      legend: renderToggle(text('ownScores'), host.showsScores, this.#toggleScores, this.#depth()),
      sheet: html`${this.#stepper()} ${root.children.length ? list : intro}
        ${node.comment ? html`<p class="comment" dir="auto">${node.comment}</p>` : nothing}
        <div class="actions">
          ${this.#nextStep()} ${renderButton(text('ownSetUp'), () => host.openPage({ name: 'setup' }))}
          ${renderButton(text('ownShare'), () => host.openPage({ name: 'share' }))}
        </div>`,
    };
  }

  updated(isInSight: boolean): void {
    const { explorer, showsScores, renderRoot } = this.#host;
    const { cursor } = explorer;
    this.#search.setTarget(isInSight && showsScores ? cursor.position : undefined);
    if (isInSight && cursor !== this.#followed) scrollToCurrentMove(renderRoot as ShadowRoot);
    this.#followed = isInSight ? cursor : undefined;
    if (isInSight) this.#sayScores();
  }

  handleEvent(event: Event): void {
    if (event.type === 'keydown') onStepKey(event as KeyboardEvent, this.#host.explorer.cursor, this.#go);
  }

  get #words(): ReplayDescriber {
    const { text, game, explorer } = this.#host;
    return new ReplayDescriber(text, game.edition, explorer.game);
  }

  /** Undefined while they are hidden or not yet known. */
  get #scores(): PositionScores | undefined {
    const { showsScores, explorer } = this.#host;
    return showsScores ? this.#search.scoresOf(explorer.cursor.position) : undefined;
  }

  readonly #play = (square: Square): void => {
    const { explorer } = this.#host;
    const from = explorer.cursor;
    // A second tap can come before the board has been drawn again.
    if (!from.position.flips(square).length) return;
    explorer.play(square);
    this.#onMoved(from);
  };

  readonly #go = (to: MoveTreeCursor): void => {
    const { explorer } = this.#host;
    const from = explorer.cursor;
    explorer.cursor = to;
    if (to !== from) this.#onMoved(from);
  };

  readonly #toggleScores = (): void => {
    this.#host.showsScores = !this.#host.showsScores;
    this.#spoken = undefined;
    this.#host.record();
  };

  #onMoved(from: MoveTreeCursor): void {
    const { game, explorer } = this.#host;
    const opening = this.#opening(explorer.cursor);
    const isNamedAnew = opening && opening !== this.#opening(from);
    game.say(joinSentences(this.#words.spoken(from, explorer.cursor), isNamedAnew && `${opening}.`));
    this.#host.record();
  }

  #opening({ moves }: MoveTreeCursor): string | undefined {
    const name = identifyOpening(moves.map(({ after }) => after));
    const { text } = this.#host;
    return name ? text('ownOpening', { name: openingName(text, name) }) : undefined;
  }

  #stepper(): TemplateResult {
    const { text, explorer } = this.#host;
    const { cursor } = explorer;
    const { step: number, node } = cursor;
    const place = number ? text(replacedMove(node) ? 'ownVariation' : 'ownMove', { number }) : text('ownStart');
    const opening = this.#opening(cursor);
    const go = this.#go;
    const lineEnd = cursor.goToNode(mainLineFrom(node).at(-1) ?? node);
    return html`<div class="stepper">
      ${renderStepButton({ direction: 'first', label: text('replayFirst'), cursor, go })}
      ${renderStepButton({ direction: 'previous', label: text('replayPrevious'), cursor, go })}
      <p><strong>${opening ?? place}</strong> <small>${opening && place}</small></p>
      ${renderStepButton({ direction: 'next', label: text('ownNext'), cursor, go })}
      ${renderStepButton({ direction: 'last', label: text('replayLast'), cursor, go, to: lineEnd })}
    </div>`;
  }

  #nextStep(): TemplateResult {
    const host = this.#host;
    const { text, explorer } = host;
    const { position, node, step } = explorer.cursor;
    if (position.turn) return renderButton(text('ownPlay'), () => host.openPage({ name: 'play' }), 'primary');
    const { game, path } = explorer;
    const finished = serializeGame(replacedMove(node) ? { start: game.start, moves: path } : game);
    return renderButton(
      text('ownReview'),
      step > 0 && (() => void host.game.open('review', { game: finished })),
      'primary',
    );
  }

  #depth(): unknown {
    const { text, explorer, showsScores } = this.#host;
    const scores = this.#scores;
    if (showsScores && this.#search.hasFailed) return text('ownScoresFailed');
    if (!scores) return nothing;
    if (scores.isExact) return text('ownExact');
    const depths = searchDepthsFor(explorer.cursor.position);
    const { depth } = scores;
    return html`${text('ownDepth', { depth, deepest: Math.max(...depths) })}
      <span class="pips">${depths.map((each) => html`<i class=${each <= depth ? 'done' : ''}></i>`)}</span>`;
  }

  /** A square's score takes the place of an author's label there. */
  #marks(): Mark[] {
    const { text, explorer } = this.#host;
    const { moves = [], isExact } = this.#scores ?? {};
    const scored = moves.map(({ move: square }): Mark => {
      const { score, loss } = verdictOnMove(moves, square);
      const label = formatSignedScore(score);
      const figure = text(isExact ? 'ownScoreExact' : 'ownScore', { score: label });
      return { square, label, shape: loss ? 'label' : 'plate', name: loss ? figure : text('ownBest', { figure }) };
    });
    const { marks = [] } = explorer.cursor.node;
    return [...marks.filter(({ label, square }) => !label || !moves.some(({ move }) => move === square)), ...scored];
  }

  /** The best move, in a sentence. */
  #verdict(): string | undefined {
    const { text, game, explorer } = this.#host;
    const [scores, { turn }] = [this.#scores, explorer.cursor.position];
    if (!scores || !turn) return undefined;
    const { square, score } = verdictOnMove(scores.moves, scores.moves[0].move);
    const side = sideName(text, game.edition, turn);
    return text(scores.isExact ? 'ownTopExact' : 'ownTop', { square, score: formatSignedScore(score), side });
  }

  #sayScores(): void {
    const { game, explorer } = this.#host;
    const { cursor } = explorer;
    const { depth = 0, isExact = false } = this.#scores ?? {};
    const isSaid = this.#spoken?.cursor === cursor && this.#spoken.isExact === isExact;
    if (isSaid || (depth < SPOKEN_DEPTH && !isExact)) return;
    this.#spoken = { cursor, isExact };
    game.say(joinSentences(this.#verdict()));
  }
}
