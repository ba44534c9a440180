// Dutch, model-translated.
import type { Translation } from '../../src/i18n/text.js';
import type { SITE_TEXTS } from './en.js';

export const nl: Translation<typeof SITE_TEXTS> = {
  title: 'Reversi',
  arcade: 'Arcade',
  hubTitle: 'Classic Nook: Reversi',
  nookTitle: 'Reversi: Classic Nook',
  arcadeTitle: 'Reversi: Arcade',
  install: 'Installeren',
  installNote: 'Tik om te installeren op Deel en dan op Zet op beginscherm.',
  offline: 'Klaar om offline te spelen',
  home: 'Startpagina van Classic Nook',
  gift: { one: 'Dagcadeau: {count} munt!', other: 'Dagcadeau: {count} munten!' },
  solo: 'tegen de computer',
  duo: 'met z’n tweeën',
  guidebook: 'Gids',
  guidebookNote: 'in het Engels',
  embed: 'Zet Reversi op je eigen site (Engels)',
  linkBadMove: 'De partij uit de link kan niet worden geopend: zet {count} is ongeldig.',
  linkUnfinished: 'De partij uit de link kan niet worden geopend: die is nog niet afgelopen.',
  linkDuringRound: 'Speel eerst deze partij uit en open de link dan opnieuw.',
  linkNoReview: 'De partij uit de link kan niet worden geopend: de analyse is hier niet beschikbaar.',
};
