import { html, nothing, type TemplateResult } from 'lit';
import type { Edition } from '../../../model/editions.js';
import type { ReversiBoard } from '../../board/reversi-board.js';
import type { ConfirmDialog, RulesDialog } from '../controllers/dialogs.js';
import type { GameText } from '../texts.js';
import { button, guidebookLink, price } from './buttons.js';
import { renderKeyboardHelp, rules } from './rules.js';

interface ReminderProps {
  text: GameText;
  edition: Edition;
  leadsWith: RulesDialog['leadsWith'];
  guidebookHref?: string;
  contactHref?: string;
  onClose: () => void;
}

interface QuestionProps {
  text: GameText;
  about: ConfirmDialog['about'];
  /** The words of the two answers. */
  refusal: string;
  consent: string;
  fee: number;
  onClose: () => void;
  onConfirm: () => void;
}

interface WordsProps {
  text: GameText;
  board: ReversiBoard;
  flipNaming: { isOn: boolean; toggle(): void };
  onClose: () => void;
}

const TIPS = ['tipCorners', 'tipBeside', 'tipChoices'] as const;

const withBackdrop = (content: TemplateResult, describedBy: string | typeof nothing = 'about'): TemplateResult =>
  html`<div class="backdrop" tabindex="-1">
    <dialog part="dialog" aria-labelledby="title" aria-describedby=${describedBy}>${content}</dialog>
  </div>`;

export function renderRulesDialog(props: ReminderProps): TemplateResult {
  const { text, edition, leadsWith, guidebookHref, contactHref, onClose } = props;
  const [first, second] =
    leadsWith === 'keys'
      ? [renderKeyboardHelp(text, 'unfolded'), rules(text, edition)]
      : [rules(text, edition), renderKeyboardHelp(text, 'folded')];
  return withBackdrop(
    html`<header>
        <h3 id="title">${text('rules')}</h3>
        ${button(text('close'), onClose)}
      </header>
      <div id="about">${first}</div>
      ${second}
      <h4>${text('tips')}</h4>
      <ul class="tips">
        ${TIPS.map((tip) => html`<li>${text(tip)}</li>`)}
      </ul>
      <footer>
        ${guidebookLink(text, guidebookHref)}
        ${contactHref ? html`<a class="link" href=${contactHref}>${text('contact')}</a>` : nothing}
      </footer>`,
  );
}

export function renderConfirmDialog({
  text,
  about,
  refusal,
  consent,
  fee,
  onClose,
  onConfirm,
}: QuestionProps): TemplateResult {
  return withBackdrop(
    html`<h3 id="title">${text(`${about}Title`)}</h3>
      <p id="about">${text(about === 'leave' ? 'restartWarning' : `${about}Warning`)}</p>
      <div class="answers">
        ${button(refusal, onClose)}
        ${button(html`${consent} ${fee ? price(text, fee) : nothing}`, onConfirm, 'primary')}
      </div>`,
  );
}

export function boardInWords({ text, board, flipNaming, onClose }: WordsProps): TemplateResult {
  return withBackdrop(
    html`<header>
        <h3 id="title">${text('words')}</h3>
        ${button(text('close'), onClose)}
      </header>
      <reversi-words-sheet .board=${board}></reversi-words-sheet>
      <button class="switch" role="switch" aria-checked=${flipNaming.isOn} @click=${() => flipNaming.toggle()}>
        ${text('wordsNameFlips')}<i></i>
      </button>`,
    nothing,
  );
}
