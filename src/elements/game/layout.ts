// What an edition's layout is given to draw. It reads nothing else, and changes nothing itself.
import type { CSSResult, TemplateResult } from 'lit';
import type { Count, Square } from '../../engine/notation.js';
import type { Messages } from '../../i18n/messages.js';
import type { Edition } from '../../model/editions.js';
import type { Mode } from '../../model/modes.js';
import type { Help } from '../../model/prices.js';
import type { Round } from '../../model/round.js';
import type { EndCardExtra, PageHeading } from '../../plugins/plugin.js';
import type { Wallet } from '../../wallet/wallet.js';
import type { EndCardStage } from './controllers/end-card-timer.js';
import type { MenuContent } from './menu-content.js';
import type { GameText } from './texts.js';

export interface BackButton {
  label: string;
  go: () => void;
}

export interface HeaderProps {
  text: GameText;
  homeHref?: string;
  guidebookHref?: string;
  back?: BackButton;
  heading?: PageHeading;
  /** Absent when the tag is muted. */
  sound?: { isOn: boolean; toggle: () => void };
  wallet?: Wallet;
  noCoins?: boolean;
  messages?: Messages;
  onHome: (event: MouseEvent) => void;
  onRules: () => void;
}

export interface MenuProps extends MenuContent {
  text: GameText;
  notice?: string;
  messages?: Messages;
}

export interface RoundControls {
  help: (help: Help) => void;
  pickOpponent: (mode: Mode) => void;
  review: () => void;
  askAgain: () => void;
}

export interface RoundProps {
  text: GameText;
  edition: Edition;
  round: Round;
  board: TemplateResult;
  /** The counts as the board draws them, which trail the position during a flip. */
  count: Count;
  notice?: string;
  hintNote?: string;
  /** The opponent failed to move. */
  isStalled: boolean;
  endCard: EndCardStage;
  extra?: EndCardExtra;
  balance: number | null;
  canReview: boolean;
  opponents: { modes: Mode[]; picked: Mode };
  back?: BackButton;
  controls: RoundControls;
}

/** How an edition is drawn. Its styles apply under the class of the edition's name. */
export interface EditionLayout {
  styles: CSSResult[];
  header(props: HeaderProps): TemplateResult;
  /** Only for an edition that has no default mode. */
  menu?(props: MenuProps): TemplateResult;
  round(props: RoundProps): TemplateResult;
  /** The square marked as the last move. */
  ringed(round: Round): Square | undefined;
  /** The texts of the buttons that begin again, during a round and after it. */
  restartLabel: 'restart' | 'newGame';
  nextRoundLabel: 'playAgain' | 'newGame';
}
