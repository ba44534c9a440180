// The words and buttons under a friend's board.
import { html, nothing, type TemplateResult } from 'lit';
import { renderIconPath } from '../elements/art/glyph.js';
import { renderIcon } from '../elements/art/icons.js';
import type { SendOutcome } from '../runtime/send-link.js';
import { friendGameStatus, takeBackUnsentMove, type FriendGame } from './game.js';
import { SEND_ICON } from './icons.js';
import { MAX_FRIEND_LABEL_LENGTH } from './stored-games.js';
import { describeFriendGame, type FriendText } from './words.js';

export interface SheetActions {
  send: () => void;
  /** The link was copied by hand. */
  markSent: () => void;
  takeBack: () => void;
  rematch: () => void;
  review: () => void;
  rename: (label: string) => void;
  askToRemove: (isRemoving: boolean) => void;
  remove: () => void;
}

interface SheetProps {
  text: FriendText;
  game: FriendGame;
  name: string;
  label: string;
  link: string;
  outcome?: SendOutcome;
  isRemoving: boolean;
  canReview: boolean;
  actions: SheetActions;
}

const button = (content: unknown, onClick: () => void, look = ''): TemplateResult =>
  html`<button class="button ${look}" @click=${onClick}>${content}</button>`;

function buttons({ text, game, canReview, actions }: SheetProps): unknown {
  const undo = takeBackUnsentMove(game) && button([renderIcon('undo'), text('friendTakeBack')], actions.takeBack);
  const sendAgain = button(text('friendSendAgain'), actions.send);
  switch (friendGameStatus(game)) {
    case 'yourTurn':
      return undo;
    case 'unsent':
      return html`${undo}${button([renderIconPath(SEND_ICON), text(undo ? 'friendSend' : 'friendInvite')], actions.send, 'primary')}`;
    case 'waiting':
      return sendAgain;
    case 'over':
      return html`${button(text('friendRematch'), actions.rematch, 'primary')}
      ${canReview ? button(text('review'), actions.review) : nothing}${sendAgain}`;
  }
}

/** Shown after any try at sending, so that the link can always be selected by hand. */
function linkField({ text, link, outcome, actions }: SheetProps): unknown {
  if (!outcome || !link) return nothing;
  const select = ({ target }: Event): void => (target as HTMLInputElement).select();
  return html`<label>
    ${text(outcome === 'copied' ? 'friendCopied' : 'friendCopyByHand')}
    <input readonly dir="ltr" .value=${link} @focus=${select} @copy=${actions.markSent} />
  </label>`;
}

function options({ text, label, isRemoving, actions }: SheetProps): TemplateResult {
  const rename = ({ target }: Event): void => actions.rename((target as HTMLInputElement).value);
  const question = html`<p id="removal">${text('friendRemoveAsk')}</p>
    <div class="buttons" role="group" aria-labelledby="removal">
      ${button(text('cancel'), () => actions.askToRemove(false))}${button(text('friendRemove'), actions.remove)}
    </div>`;
  return html`<details>
    <summary>${text('friendOptions')}</summary>
    <label>
      ${text('friendLabel')}
      <input maxlength=${MAX_FRIEND_LABEL_LENGTH} autocomplete="off" .value=${label} @change=${rename} />
    </label>
    ${isRemoving ? question : html`<div class="buttons">${button(text('friendRemove'), () => actions.askToRemove(true))}</div>`}
  </details>`;
}

export function renderGameSheet(props: SheetProps): TemplateResult {
  const { title, detail } = describeFriendGame(props.text, props.game, props.name);
  return html`<h4>${title}</h4>
    <p>${detail}</p>
    ${linkField(props)}
    <div class="buttons">${buttons(props)}</div>
    ${options(props)}`;
}

export function renderConflictSheet(
  text: FriendText,
  conflict: { number: number; ours: string; theirs: string },
  keep: (keepsLink: boolean) => void,
): TemplateResult {
  return html`<h4>${text('friendConflictTitle')}</h4>
    <p>${text('friendConflict', conflict)}</p>
    <div class="buttons">
      ${button(text('friendKeepOurs', conflict), () => keep(false), 'primary')}
      ${button(text('friendKeepTheirs', conflict), () => keep(true))}
    </div>`;
}
