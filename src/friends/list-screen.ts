import { html, type TemplateResult } from 'lit';
import { pageStyles } from '../elements/shared/page-styles.js';
import { glyph } from '../elements/art/glyph.js';
import { thumbnail } from '../elements/art/thumbnail.js';
import type { ReversiMenu } from '../elements/menu/reversi-menu.js';
import { describeMode, type MenuRow, type MenuSection } from '../elements/menu/row.js';
import { spokenStyles } from '../elements/shared/live-region.js';
import { Localizer } from '../elements/shared/localizer.js';
import { MovableElement } from '../elements/shared/movable-element.js';
import type { Messages } from '../i18n/messages.js';
import { positionAfter } from '../model/round.js';
import type { GameApi, PluginContext } from '../plugins/plugin.js';
import { recordsOf } from '../storage/queries.js';
import { statusOf, type FriendStatus } from './game.js';
import { LINK_ICON } from './icons.js';
import { friendGamesIn, labelOf, type StoredGame } from './stored-games.js';
import { listStyles } from './styles.js';
import { ENGLISH, moveNumberOf, resultOf } from './words.js';

const TAGS = { yourTurn: 'friendYourTurn', unsent: 'friendNotSent' } as const;

/** Play a friend: on this device, a new game by link, and the games so far. */
export class FriendListScreen extends MovableElement {
  static override styles = [spokenStyles, pageStyles, listStyles];
  static override properties = { messages: { attribute: false }, context: { attribute: false } };

  declare messages?: Messages;
  declare context: PluginContext;

  readonly #localizer = new Localizer(this, ENGLISH);
  readonly #game: GameApi;

  constructor(game: GameApi) {
    super();
    this.#game = game;
  }

  override focus(options?: FocusOptions): void {
    this.performUpdate();
    this.renderRoot.querySelector<ReversiMenu>('reversi-menu')?.focus(options);
  }

  protected override render(): TemplateResult {
    const { text } = this.#localizer;
    const games = friendGamesIn(this.context.save);
    const rows = (...statuses: FriendStatus[]): MenuRow[] =>
      statuses.flatMap((status) => games.filter((game) => statusOf(game) === status)).map((game) => this.#row(game));
    const sections: MenuSection[] = [
      { rows: this.#newGames() },
      { heading: text('friendListOpen'), layout: 'group', rows: rows('yourTurn', 'unsent', 'waiting') },
      { heading: text('friendListOver'), layout: 'group', rows: rows('over') },
    ];
    return html`<div class="list">
      <h3>${text('playFriend')}</h3>
      <div class="sheet">
        <reversi-menu
          .sections=${sections.filter((each) => each.rows.length)}
          .messages=${this.messages}
        ></reversi-menu>
      </div>
    </div>`;
  }

  #newGames(): MenuRow[] {
    const { text } = this.#localizer;
    return [
      {
        kind: 'main',
        title: text('friendNew'),
        icon: glyph(LINK_ICON),
        notes: [text('friendNewHow')],
        choose: () => void this.#game.open('friend'),
      },
      {
        ...describeMode(text, 'two-players', 0, recordsOf(this.context.save)),
        kind: 'two-players',
        title: text('friendSameDevice'),
        choose: () => void this.#game.start('two-players'),
      },
    ];
  }

  #row(game: StoredGame): MenuRow {
    const { text, lang } = this.#localizer;
    const { id, transcript, date } = game;
    const status = statusOf(game);
    const day = date && new Date(date).toLocaleDateString(lang, { day: 'numeric', month: 'short', timeZone: 'UTC' });
    const stage = resultOf(text, game) ?? moveNumberOf(text, game);
    return {
      kind: '',
      title: labelOf(this.context.save, id) || text('friend'),
      icon: thumbnail(String(positionAfter(transcript))),
      notes: [[status === 'waiting' && text('friendWaiting'), stage, day].filter(Boolean).join(' · ')],
      tag: status === 'yourTurn' || status === 'unsent' ? text(TAGS[status]) : undefined,
      choose: () => void this.#game.open('friend', { id }),
    };
  }
}
