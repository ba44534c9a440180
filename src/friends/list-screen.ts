import { html, type TemplateResult } from 'lit';
import { renderIconPath } from '../elements/art/glyph.js';
import { renderBoardThumbnail } from '../elements/art/thumbnail.js';
import { describeMode, type MenuRow, type MenuSection } from '../elements/menu/row.js';
import { screenReaderOnlyStyles } from '../elements/shared/live-region.js';
import { Localizer } from '../elements/shared/localizer.js';
import { pageStyles } from '../elements/shared/page-styles.js';
import { PluginScreen } from '../elements/shared/plugin-screen.js';
import { positionAfter } from '../model/round.js';
import { recordsOf } from '../storage/queries.js';
import { friendGameStatus, type FriendStatus } from './game.js';
import { LINK_ICON } from './icons.js';
import { friendGameLabel, readFriendGames, type StoredFriendGame } from './stored-games.js';
import { listStyles } from './styles.js';
import { describeResult, ENGLISH, moveNumberOf } from './words.js';

const TAGS = { yourTurn: 'friendYourTurn', unsent: 'friendNotSent' } as const;

/** Play a friend: on this device, a new game by link, and the games so far. */
export class FriendListScreen extends PluginScreen {
  static override styles = [screenReaderOnlyStyles, pageStyles, listStyles];

  readonly #localizer = new Localizer(this, ENGLISH);

  protected override focusTarget(): HTMLElement | null {
    return this.find('reversi-menu');
  }

  protected override render(): TemplateResult {
    const { text } = this.#localizer;
    const games = readFriendGames(this.context.save);
    const rows = (...statuses: FriendStatus[]): MenuRow[] =>
      statuses
        .flatMap((status) => games.filter((game) => friendGameStatus(game) === status))
        .map((game) => this.#row(game));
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
        icon: renderIconPath(LINK_ICON),
        notes: [text('friendNewHow')],
        choose: () => void this.game.open('friend'),
      },
      {
        ...describeMode(text, 'two-players', 0, recordsOf(this.context.save)),
        kind: 'two-players',
        title: text('friendSameDevice'),
        choose: () => void this.game.start('two-players'),
      },
    ];
  }

  #row(game: StoredFriendGame): MenuRow {
    const { text, lang } = this.#localizer;
    const { id, transcript, date } = game;
    const status = friendGameStatus(game);
    const day = date && new Date(date).toLocaleDateString(lang, { day: 'numeric', month: 'short', timeZone: 'UTC' });
    const stage = describeResult(text, game) ?? moveNumberOf(text, game);
    return {
      kind: '',
      title: friendGameLabel(this.context.save, id) || text('friend'),
      icon: renderBoardThumbnail(String(positionAfter(transcript))),
      notes: [[status === 'waiting' && text('friendWaiting'), stage, day].filter(Boolean).join(' · ')],
      tag: status === 'yourTurn' || status === 'unsent' ? text(TAGS[status]) : undefined,
      choose: () => void this.game.open('friend', { id }),
    };
  }
}
