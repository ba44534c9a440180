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
  installNote:
    'Tik om te installeren op Deel en dan op Zet op beginscherm. Wil je je munten en uitslagen meenemen, kies dan hier op de startpagina Back-up maken en in de app Terugzetten.',
  offline: 'Klaar om offline te spelen',
  gift: { one: 'Dagcadeau: {count} munt!', other: 'Dagcadeau: {count} munten!' },
  solo: 'tegen de computer',
  duo: 'met z’n tweeën',
  puzzle: 'Puzzel van de dag',
  puzzleNote: 'elke dag een nieuwe',
  guidebook: 'Gids',
  guidebookNote: 'in het Engels',
  embed: 'Zet Reversi op je eigen site (Engels)',
  backUp: 'Back-up maken',
  restore: 'Terugzetten',
  backedUp: 'Je munten, uitslagen en partijen staan in het gedownloade bestand.',
  restored: {
    one: 'Teruggezet: er is {count} partij bij gekomen.',
    other: 'Teruggezet: er zijn {count} partijen bij gekomen.',
  },
  restoredNone: 'Teruggezet: alle partijen stonden er al.',
  restoredCoins: {
    one: 'Je hebt {count} munt: het hoogste van de twee saldo’s.',
    other: 'Je hebt {count} munten: het hoogste van de twee saldo’s.',
  },
  badBackup:
    'Dit bestand is geen back-up van Reversi, is beschadigd of komt uit een nieuwere versie. Er is niets veranderd.',
  notSaving: 'Deze browser bewaart niets, dus een back-up maken of terugzetten kan niet.',
  linkBadMove: 'De partij uit de link kan niet worden geopend: zet {count} is ongeldig.',
};
