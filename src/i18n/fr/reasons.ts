import type { REASON_TEXTS } from '../en/reasons.js';
import type { Translation } from '../text.js';

export const reasons: Translation<typeof REASON_TEXTS> = {
  reviewWipedOut: 'Tous les pions perdus',
  reviewMissedWipeOut: 'K.-O. manqué',
  reviewMissedCorner: 'Coin manqué',
  reviewGaveCorner: 'Coin offert',
  reviewMissedWay: 'Accès au coin manqué',
  reviewBesideCorner: 'Trop près du coin',
  reviewLostEdge: 'Bord perdu',
  reviewFewMoves: 'Moins de choix',
  reviewNoMoves: 'Plus aucun coup',
  reviewGaveMoves: 'Trop de choix offerts',
  reviewGaveSafe: 'Pions définitifs offerts',
  reviewMissedSafe: 'Pions définitifs manqués',
  reviewExposed: 'Trop de pions exposés',
  reviewLeftCentre: 'Centre quitté trop tôt',
  reviewLostLast: 'Dernier coup perdu',
  reviewWhyWipedOut: 'Dans la suite de {square}, {side} perd tous ses pions. La suite de {best} l’évite.',
  reviewWhyWipeOutMissed: 'Dans la suite de {best}, {other} perd tous ses pions. Pas dans celle de {square}.',
  reviewWhyMissedCorner: 'Le coin {best} était à prendre.',
  reviewWhyCornerOffered:
    'Après {square}, {other} peut prendre le coin {corner}. Après {best}, il reste hors d’atteinte.',
  reviewWhyCornerLost: 'Dans la suite de {square}, {other} prend le coin {corner}. La suite de {best} l’évite.',
  reviewWhyCornerForgone: 'Dans la suite de {best}, {side} prend le coin {corner}. Pas dans celle de {square}.',
  reviewWhyForcedPass: 'Dans la suite de {square}, {side} doit passer. Celle de {best} laisse toujours un coup.',
  reviewWhyBesideCorner: '{square} touche le coin vide {corner}.',
  reviewWhyEdgeLost: 'Après {line}, {other} tient {squares} pour de bon. La suite de {best} l’évite.',
  reviewWhyChoices: {
    one: 'Après {line}, {side} n’a que {count} coup, contre {bestCount} après {bestLine}.',
    other: 'Après {line}, {side} a {count} coups au choix, contre {bestCount} après {bestLine}.',
  },
  reviewWhyReplies: 'Après {line}, {other} a {count} coups au choix. Après {bestLine}, seulement {bestCount}.',
  reviewWhySafeGiven:
    'Après {line}, {other} a {count} pions qui ne se retourneront plus. Après {bestLine}, {bestCount}.',
  reviewWhySafeMissed:
    'Après {bestLine}, {side} a {bestCount} pions qui ne se retourneront plus. Après {line}, {count}.',
  reviewWhyExposed:
    'Après {line}, {side} a {count} pions voisins de cases vides. Après {bestLine}, seulement {bestCount}.',
  reviewWhyCentre: '{square} sort des seize cases du centre, et {best} y reste.',
  reviewWhyRegion: {
    one: 'Dans la suite de {square}, {other} obtient la case vide isolée {squares}. Dans celle de {best}, c’est {side}.',
    other: 'Dans la suite de {square}, {other} joue en dernier parmi {squares}. Dans celle de {best}, c’est {side}.',
  },
  reviewWhyLastMove:
    'Dans la suite de {square}, {other} joue le dernier coup de la partie. Dans celle de {best}, c’est {side}.',
  reviewWhyCount:
    'Il faut compter les pions retournés\u00a0: {side} finit avec {count} après {square}, et {bestCount} après {best}.',
  reviewWhyUnknown: 'Il n’y a pas de cause unique. Jouez les deux suites pour les comparer.',
  reviewLearnWipeOut: 'Un camp sans pion perd aussitôt.',
  reviewLearnCorner: 'Un coin ne se retourne jamais, et protège les pions voisins.',
  reviewLearnBeside: 'Un pion placé là donne à l’autre camp de quoi retourner pour entrer dans le coin.',
  reviewLearnChoices: 'Qui manque de coups doit bientôt en jouer un mauvais.',
  reviewLearnPass: 'Passer offre à l’autre camp deux coups de suite.',
  reviewLearnSafe: 'Seuls les pions qui ne se retournent plus sont sûrs de compter à la fin.',
  reviewLearnExposed: 'Ces pions donnent ses coups à l’autre camp\u00a0: gardez-en peu.',
  reviewLearnCentre: 'Au début, les pions du centre portent dans toutes les directions et vous laissent le choix.',
  reviewLearnLast: 'Qui joue en dernier dans une zone garde le plus souvent ce qu’il y retourne.',
  reviewSafeOutOfReach:
    '{best} touche le coin vide {corner}, mais sans risque ici\u00a0: {other} ne peut pas y jouer dans cette suite.',
  reviewSafeOwnCorner: '{best} touche le coin vide {corner}, mais sans risque ici\u00a0: c’est {side} qui le prend.',
  reviewSafeTraded: '{best} cède le coin {corner}, mais {side} obtient {gained} en échange.',
  reviewSafeLostAnyway: '{best} touche le coin vide {corner}, mais ce coin est perdu dans les deux suites.',
  reviewSafeNotWorthTaking:
    '{best} touche le coin vide {corner}, mais ici {other} ne gagne rien à se hâter de le prendre.',
  reviewSafeSacrificed: '{best} cède exprès le coin {corner}\u00a0: le garder coûte au moins autant.',
  reviewSafeCornerWaits: 'Le coin {corner} peut attendre\u00a0: après {best}, {side} pourra encore le prendre.',
  reviewSafeCornerCosts: '{best} laisse le coin {corner}\u00a0: ici, le prendre aussitôt ne rapporte pas plus.',
  reviewSafeEnoughMoves: {
    one: '{best} retourne plus et laisse moins de choix, mais {count} coup suffit ici.',
    other: '{best} retourne plus et laisse moins de choix, mais {count} coups suffisent ici.',
  },
};
