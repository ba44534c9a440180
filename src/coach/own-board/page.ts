import type { TemplateResult } from 'lit';
import type { BoardProps } from '../../elements/board/bind.js';
import type { Game } from '../../files/game.js';
import type { Messages } from '../../i18n/messages.js';
import type { LinkedGame } from '../../model/link.js';
import type { GameApi, PluginContext } from '../../plugins/plugin.js';
import type { VariationExplorer } from './explorer.js';
import type { ScoreMoves } from './scores.js';
import type { OwnBoardPageState, OwnBoardState } from './state.js';
import type { OwnBoardText } from './texts.js';

/** What each page may use of the screen around it. */
export interface OwnBoardPageHost {
  readonly game: GameApi;
  readonly text: OwnBoardText;
  readonly messages?: Messages;
  readonly context: PluginContext;
  readonly scoreMoves: ScoreMoves;
  readonly explorer: VariationExplorer;
  /** As it would be written now. */
  readonly boardState: OwnBoardState;
  readonly linkedGame?: LinkedGame;
  readonly renderRoot: ParentNode;
  showsScores: boolean;
  requestUpdate(): void;
  openPage(page: OwnBoardPageState): void;
  /** Writes the board down for Back, a reload and the next visit. */
  record(page?: OwnBoardPageState): void;
  /** Goes back to the board, with this game on it. */
  finishWith(game: Game): void;
}

export interface OwnBoardPageView {
  title: string;
  note?: string;
  /** The board, or what stands in its place. */
  stage: TemplateResult | Pick<BoardProps, 'game' | 'context' | 'marks' | 'isWaiting' | 'onPlay' | 'onIllegal'>;
  /** Shares a row with Board in words. */
  legend?: TemplateResult;
  sheet: TemplateResult;
}

export interface OwnBoardPage {
  view(): OwnBoardPageView;
  /** Called after each update, and when the page leaves or comes back into sight. */
  updated?(isInSight: boolean): void;
  /** Any key, paste or pointer event from inside the screen. */
  handleEvent?(event: Event): void;
}
