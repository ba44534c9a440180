import { html, type TemplateResult } from 'lit';
import { renderIconPath } from '../../elements/art/glyph.js';
import type { GameApi } from '../../plugins/plugin.js';
import type { IdeaText } from '../ideas/idea.js';
import { IDEAS, type Idea } from '../ideas/index.js';
import { LEARN_ICON } from '../learn/menu-entry.js';

/** Opens an idea's lesson, whose id is the idea's. Undefined where there are no lessons. */
export const lessonOpener = (game: GameApi, idea: Idea): (() => void) | undefined =>
  game.edition === 'nook' && game.hasScreen('lesson') ? () => void game.open('lesson', { id: idea }) : undefined;

export function renderLessonLink(game: GameApi, text: IdeaText, idea: Idea): TemplateResult | undefined {
  const open = lessonOpener(game, idea);
  const label = text('ideaLesson', { name: text(`${IDEAS[idea].textKey}Name`) });
  return open && html`<button class="link" @click=${open}>${renderIconPath(LEARN_ICON)}${label}</button>`;
}
