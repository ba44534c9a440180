// German, model-translated.
import type { Translation } from '../../src/i18n/text.js';
import type { SITE_TEXTS } from './en.js';

export const de: Translation<typeof SITE_TEXTS> = {
  title: 'Reversi',
  arcade: 'Arcade',
  hubTitle: 'Classic Nook: Reversi',
  nookTitle: 'Reversi: Classic Nook',
  arcadeTitle: 'Reversi: Arcade',
  install: 'Installieren',
  installNote:
    'Zum Installieren auf „Teilen“ und dann auf „Zum Home-Bildschirm“ tippen. Um Münzen und Ergebnisse mitzunehmen, wähle hier auf der Startseite „Sichern“ und dann in der App „Wiederherstellen“.',
  offline: 'Jetzt auch offline spielbar',
  gift: { one: 'Tagesgeschenk: {count} Münze!', other: 'Tagesgeschenk: {count} Münzen!' },
  solo: 'gegen den Computer',
  duo: 'zu zweit',
  puzzle: 'Aufgabe des Tages',
  puzzleNote: 'jeden Tag eine neue',
  guidebook: 'Anleitung',
  guidebookNote: 'auf Englisch',
  embed: 'Reversi für deine Website (Englisch)',
  backUp: 'Sichern',
  restore: 'Wiederherstellen',
  backedUp: 'Deine Münzen, Ergebnisse und Partien stehen in der heruntergeladenen Datei.',
  restored: {
    one: 'Wiederhergestellt: {count} Partie ist dazugekommen.',
    other: 'Wiederhergestellt: {count} Partien sind dazugekommen.',
  },
  restoredNone: 'Wiederhergestellt: Alle Partien waren schon da.',
  restoredCoins: {
    one: 'Du hast {count} Münze: den höheren der beiden Stände.',
    other: 'Du hast {count} Münzen: den höheren der beiden Stände.',
  },
  badBackup:
    'Diese Datei ist keine Reversi-Sicherung, ist beschädigt oder stammt aus einer neueren Version. Nichts wurde geändert.',
  notSaving: 'Dieser Browser speichert nichts. Sichern und Wiederherstellen gehen deshalb nicht.',
  linkBadMove: 'Die verlinkte Partie lässt sich nicht öffnen: Zug {count} ist ungültig.',
};
