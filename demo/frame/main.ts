import { loadCoach } from '../shared/coach.js';
import { find } from '../shared/find.js';
import { LANGUAGES, loadLocale } from '../shared/language.js';
import { createTag } from '../shared/create-tag.js';
import { readFragment } from './fragment.js';

const main = find('main', HTMLElement);

addEventListener('hashchange', () => location.reload());

try {
  const tag = readFragment(location.hash);
  const lang = LANGUAGES.find((each) => each === tag.attributes.lang) ?? 'en';
  document.documentElement.lang = lang;
  await Promise.all([
    tag.name === 'reversi-game' ? import('../reversi.js') : import('../reversi-article.js'),
    tag.attributes.coach && loadCoach(),
    loadLocale(lang),
  ]);
  main.append(createTag(tag));
} catch (error) {
  main.textContent = (error as Error).message;
}
// The embed page waits for this before it measures.
main.dataset.ready = '';
