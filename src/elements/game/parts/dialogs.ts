import { html, nothing, type TemplateResult } from 'lit';
import type { Edition } from '../../../model/editions.js';
import type { ReversiBoard } from '../../board/reversi-board.js';
import type { ConfirmDialog, RulesDialog } from '../controllers/dialogs.js';
import type { GameText } from '../texts.js';
import { renderButton, renderGuidebookLink, renderPrice } from './buttons.js';
import { renderKeyboardHelp, renderRules } from './rules.js';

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
      ? [renderKeyboardHelp(text, 'unfolded'), renderRules(text, edition)]
      : [renderRules(text, edition), renderKeyboardHelp(text, 'folded')];
  return withBackdrop(
    html`<header>
        <h3 id="title">${text('rules')}</h3>
        ${renderButton(text('close'), onClose)}
      </header>
      <div id="about">${first}</div>
      ${second}
      <h4>${text('tips')}</h4>
      <ul class="tips">
        ${TIPS.map((tip) => html`<li>${text(tip)}</li>`)}
      </ul>
      <footer>
        ${renderGuidebookLink(text, guidebookHref)}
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
        ${renderButton(refusal, onClose)}
        ${renderButton(html`${consent} ${fee ? renderPrice(text, fee) : nothing}`, onConfirm, 'primary')}
      </div>`,
  );
}

export function renderBoardInWords({ text, board, flipNaming, onClose }: WordsProps): TemplateResult {
  return withBackdrop(
    html`<header>
        <h3 id="title">${text('words')}</h3>
        ${renderButton(text('close'), onClose)}
      </header>
      <reversi-words-sheet .board=${board}></reversi-words-sheet>
      <button class="switch" role="switch" aria-checked=${flipNaming.isOn} @click=${() => flipNaming.toggle()}>
        ${text('wordsNameFlips')}<i></i>
      </button>`,
    nothing,
  );
}
