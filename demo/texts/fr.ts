// French, model-translated.
import type { Translation } from '../../src/i18n/text.js';
import type { SITE_TEXTS } from './en.js';

export const fr: Translation<typeof SITE_TEXTS> = {
  title: 'Reversi',
  arcade: 'Arcade',
  hubTitle: 'Classic Nook\u00a0: Reversi',
  nookTitle: 'Reversi\u00a0: Classic Nook',
  arcadeTitle: 'Reversi\u00a0: Arcade',
  install: 'Installer',
  installNote:
    'Pour installer, touchez Partager, puis Sur l’écran d’accueil. Pour garder vos pièces et résultats, choisissez Sauvegarder ici, sur l’accueil, puis Restaurer dans l’app.',
  offline: 'Prêt à jouer hors ligne',
  gift: { one: 'Cadeau du jour\u00a0: {count} pièce\u00a0!', other: 'Cadeau du jour\u00a0: {count} pièces\u00a0!' },
  solo: 'contre l’ordinateur',
  duo: 'à deux',
  puzzle: 'Problème du jour',
  puzzleNote: 'un nouveau chaque jour',
  guidebook: 'Guide',
  guidebookNote: 'en anglais',
  embed: 'Reversi sur votre site (en anglais)',
  backUp: 'Sauvegarder',
  restore: 'Restaurer',
  backedUp: 'Vos pièces, résultats et parties sont dans le fichier téléchargé.',
  restored: {
    one: 'Sauvegarde restaurée : {count} partie ajoutée.',
    other: 'Sauvegarde restaurée : {count} parties ajoutées.',
  },
  restoredNone: 'Sauvegarde restaurée : toutes ses parties étaient déjà là.',
  restoredCoins: {
    one: 'Vous avez {count} pièce : le plus élevé des deux soldes.',
    other: 'Vous avez {count} pièces : le plus élevé des deux soldes.',
  },
  badBackup:
    'Ce fichier n’est pas une sauvegarde de Reversi, est abîmé ou vient d’une version plus récente. Rien n’a été modifié.',
  notSaving: 'Ce navigateur n’enregistre rien\u00a0: impossible de sauvegarder ou de restaurer.',
  linkBadMove: 'Impossible d’ouvrir la partie du lien\u00a0: le coup {count} est illégal.',
};
