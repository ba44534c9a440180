import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Side } from '../../../engine/notation.js';
import { obstacleTo, priceOf } from '../../../model/helps.js';
import type { Round } from '../../../model/round.js';
import { HELPS, type Help } from '../../../model/prices.js';
import { icon, type IconName } from '../../art/icons.js';
import { piece } from '../../art/pieces.js';
import { sparkles } from '../../art/sparkles.js';
import { emit } from '../../shared/events.js';
import type { ModeDetail, Offer } from '../../menu/reversi-menu.js';
import { price } from '../dialogs.js';
import { board, reviewScreen, scores, SIDES, status, wordsOf } from '../shared-parts.js';
import type { View } from '../view.js';
import { sentences } from '../words.js';

const MOVES_LISTED = 8;

const tool = (name: IconName, label: string, act: () => unknown, isPressed?: boolean): TemplateResult =>
  html`<button class="tool" part="tool" aria-label=${label} aria-pressed=${isPressed ?? nothing} @click=${act}>
    ${icon(name)}
  </button>`;

function header({ game, text, settings, match, controls, sounds }: View): TemplateResult {
  const goHome = (event: Event): void => {
    if (!emit(game, 'reversi-home', null, { cancelable: true })) event.preventDefault();
  };
  return html`<div class="bar">
    <div class="rail">
      ${
        settings.homeHref
          ? html`<a class="tool" part="tool" href=${settings.homeHref} aria-label=${text('home')} @click=${goHome}>
              ${icon('home')}
            </a>`
          : nothing
      }
      ${match.screen === 'round' ? tool('back', text('menu'), () => game.menu()) : nothing}
      ${match.screen === 'review' ? tool('back', text('back'), () => match.leaveReview()) : nothing}
    </div>
    <h2 part="title">${text('title')}</h2>
    <div class="tools">
      <slot name="actions"></slot>
      ${tool('rules', text('rules'), () => controls.open('rules'))}
      ${game.muted ? nothing : tool(sounds.isOn ? 'sound' : 'silence', text('sound'), () => sounds.toggle(), sounds.isOn)}
      <coin-wallet exportparts="purse" .wallet=${settings.wallet} .messages=${settings.messages}></coin-wallet>
    </div>
  </div>`;
}

function menuScreen({ game, text, settings, match, modes, narrator }: View): TemplateResult {
  const offer: Offer = {
    hasMaster: modes.includes('master'),
    hasPrizes: settings.practice === undefined,
    unfinished: modes.filter((mode) => match.isUnfinished(mode)),
  };
  return html`<div class="hero">
      <div class="gems">${SIDES.map((side) => piece('nook', side))}${sparkles}</div>
      <b aria-hidden="true">${text('title')}</b>
      <p class=${narrator.notice ? 'notice' : ''}>${narrator.notice ?? text('tagline')}</p>
    </div>
    <div class="sheet" part="sheet">
      <reversi-menu
        exportparts="mode"
        .records=${match.records}
        .offer=${offer}
        .messages=${settings.messages}
        @reversi-mode=${({ detail }: CustomEvent<ModeDetail>) => game.start(detail.mode)}
      ></reversi-menu>
    </div>`;
}

/** A help that cannot be had stays focusable, and says why. */
function helpButton(view: View, round: Round, help: Help): TemplateResult {
  const { text, match, controls } = view;
  const fee = priceOf(help, round);
  const obstacle = obstacleTo(help, round);
  const { balance } = match;
  const reason =
    obstacle && obstacle !== 'notOffered'
      ? text(obstacle)
      : balance !== null && balance < fee && text('balance', { count: balance });
  return html`<button
    class="button ${help}"
    part="button"
    aria-disabled=${!!reason}
    @click=${() => controls.help(help)}
  >
    <span class="label">${text(help)}${icon(help)}</span>
    ${fee ? price(view, fee) : html`<span class="price">${text('free')}</span>`}
    ${reason ? html`<span class="spoken">${reason}</span>` : nothing}
  </button>`;
}

function endCard(view: View, round: Round): TemplateResult {
  const { game, text, controls, narrator } = view;
  const words = wordsOf(view, round);
  const { black, white } = round.position.count();
  const margin = black !== white && text('margin', { count: Math.abs(black - white) });
  return html`<div class="end ${view.endCard}" part="end-card">
    <header>
      <div>
        <h3>${words.result}</h3>
        <p>${narrator.notice ?? (sentences(words.earlyEnd, words.prize) || margin || nothing)}</p>
      </div>
      <b class="final" role="img" aria-label=${words.score}>
        ${piece('nook', 'black')}${black}–${white}${piece('nook', 'white')}
      </b>
    </header>
    <div class="answers" ?inert=${view.endCard !== 'ready'}>
      <button class="button primary" part="button" @click=${() => game.restart()}>${text('playAgain')}</button>
      ${obstacleTo('undo', round) ? nothing : helpButton(view, round, 'undo')}
      ${
        view.hasCoach
          ? html`<button class="button review" part="button" @click=${() => controls.review()}>
              ${text('review')}
            </button>`
          : nothing
      }
      <button class="button" part="button" @click=${() => game.menu()}>${text('menu')}</button>
    </div>
  </div>`;
}

function moveList(view: View, round: Round): TemplateResult {
  const words = wordsOf(view, round);
  const first = Math.max(round.steps.length + (round.steps.length % 2) - MOVES_LISTED, 0);
  return html`<div class="log" part="moves">
    <h3>${view.text('latestMoves')}</h3>
    <ol>
      ${round.steps.slice(first).map(
        ({ side, square }, index) =>
          html`<li>
            <small>${first + index + 1}</small>${piece('nook', side)}<span class="spoken">${words.side(side)}</span>
            ${square}
          </li>`,
      )}
    </ol>
  </div>`;
}

// The status and scores are keyed, since centred text that changes in place counts as a layout shift.
function roundScreen(view: View, round: Round): TemplateResult {
  const { text } = view;
  const words = wordsOf(view, round);
  const isComputer = (side: Side): boolean => !!round.human && side !== round.human;
  const nameOf = (side: Side): string => words.player(side) + (isComputer(side) ? ` (${text(round.mode)})` : '');
  const prompt = round.hint
    ? text('tryMove', { square: round.hint })
    : text(round.position.turn === 'black' ? 'placeRuby' : 'placeSapphire');
  return html`${keyed(round.result, scores(view, round, nameOf))} ${board(view, round, round.steps.at(-1)?.square)}
    <div class="sheet" part="sheet">
      ${
        round.result && view.endCard !== 'waiting'
          ? endCard(view, round)
          : html`<div class="play">
              ${keyed(round.transcript, status(view, round, prompt))}
              <div class="helps">${HELPS.map((help) => helpButton(view, round, help))}</div>
            </div>`
      }
      ${moveList(view, round)}
    </div>`;
}

export function nookView(view: View): TemplateResult {
  const { screen, round } = view.match;
  const body =
    screen === 'review' ? reviewScreen(view) : screen === 'menu' ? menuScreen(view) : round && roundScreen(view, round);
  return html`<div class="screen ${screen}" role="region" aria-label=${view.text('title')}>
    ${header(view)}${body}
  </div>`;
}
