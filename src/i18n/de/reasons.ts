import type { REASON_TEXTS } from '../en/reasons.js';
import type { Translation } from '../text.js';

export const reasons: Translation<typeof REASON_TEXTS> = {
  reviewWipedOut: 'Alle Steine verloren',
  reviewMissedWipeOut: 'K.-o.-Sieg verpasst',
  reviewMissedCorner: 'Ecke verpasst',
  reviewGaveCorner: 'Ecke verschenkt',
  reviewMissedWay: 'Weg zur Ecke verpasst',
  reviewBesideCorner: 'Zu nah an der Ecke',
  reviewLostEdge: 'Kante verloren',
  reviewFewMoves: 'Weniger Züge übrig',
  reviewNoMoves: 'Kein Zug mehr',
  reviewGaveMoves: 'Zu viel geöffnet',
  reviewGaveSafe: 'Sichere Steine verschenkt',
  reviewMissedSafe: 'Sichere Steine verpasst',
  reviewExposed: 'Zu viele Steine außen',
  reviewLeftCentre: 'Mitte zu früh verlassen',
  reviewLostLast: 'Letzten Zug verloren',
  reviewWhyWipedOut: 'In der Folge nach {square} verliert {side} alle Steine. Die Folge nach {best} verhindert das.',
  reviewWhyWipeOutMissed:
    'In der Folge nach {best} verliert {other} alle Steine. Die Folge nach {square} verpasst das.',
  reviewWhyMissedCorner: 'Die Ecke {best} war zu haben.',
  reviewWhyCornerOffered: 'Nach {square} kann {other} die Ecke {corner} nehmen. Nach {best} bleibt sie unerreichbar.',
  reviewWhyCornerLost:
    'In der Folge nach {square} nimmt {other} die Ecke {corner}. Die Folge nach {best} verhindert das.',
  reviewWhyCornerForgone:
    'In der Folge nach {best} nimmt {side} die Ecke {corner}. Die Folge nach {square} verpasst sie.',
  reviewWhyForcedPass: 'In der Folge nach {square} muss {side} aussetzen. Die Folge nach {best} lässt immer einen Zug.',
  reviewWhyBesideCorner: '{square} liegt neben der leeren Ecke {corner}.',
  reviewWhyEdgeLost: 'Nach {line} hält {other} {squares} für immer. Die Folge nach {best} verhindert das.',
  reviewWhyChoices: {
    one: 'Nach {line} hat {side} nur {count} Zug, nach {bestLine} dagegen {bestCount}.',
    other: 'Nach {line} hat {side} {count} Züge zur Wahl, nach {bestLine} dagegen {bestCount}.',
  },
  reviewWhyReplies: 'Nach {line} hat {other} {count} Züge zur Wahl, nach {bestLine} nur {bestCount}.',
  reviewWhySafeGiven:
    'Nach {line} hat {other} {count} Steine, die nie mehr kippen, nach {bestLine} dagegen {bestCount}.',
  reviewWhySafeMissed:
    'Nach {bestLine} hat {side} {bestCount} Steine, die nie mehr kippen, nach {line} dagegen {count}.',
  reviewWhyExposed: 'Nach {line} hat {side} {count} Steine neben leeren Feldern, nach {bestLine} nur {bestCount}.',
  reviewWhyCentre: '{square} verlässt die mittleren sechzehn Felder, {best} bleibt darin.',
  reviewWhyRegion: {
    one: 'In der Folge nach {square} bekommt {other} das einzelne leere Feld {squares}, in der nach {best} {side}.',
    other: 'In der Folge nach {square} zieht {other} zuletzt auf {squares}, in der nach {best} {side}.',
  },
  reviewWhyLastMove: 'In der Folge nach {square} macht {other} den letzten Zug des Spiels, in der nach {best} {side}.',
  reviewWhyCount: 'Hier hilft nur Zählen: {side} endet nach {square} mit {count}, nach {best} mit {bestCount}.',
  reviewWhyUnknown: 'Es gibt nicht den einen Grund. Spiele beide Folgen durch und vergleiche.',
  reviewLearnWipeOut: 'Wer keinen Stein mehr hat, verliert sofort.',
  reviewLearnCorner: 'Eine Ecke kippt nie zurück und schützt die Steine daneben.',
  reviewLearnBeside: 'Ein Stein dort gibt der Gegenseite etwas zum Umdrehen auf dem Weg in die Ecke.',
  reviewLearnChoices: 'Wem die Züge ausgehen, der muss bald einen schlechten machen.',
  reviewLearnPass: 'Wer aussetzt, schenkt der Gegenseite zwei Züge in Folge.',
  reviewLearnSafe: 'Nur Steine, die nicht mehr kippen, zählen am Ende sicher.',
  reviewLearnExposed: 'Solche Steine geben der Gegenseite ihre Züge, also halte sie knapp.',
  reviewLearnCentre: 'Am Anfang wirken Steine in der Mitte in alle Richtungen und halten dir die Wahl offen.',
  reviewLearnLast: 'Wer in einem Gebiet zuletzt zieht, behält meist, was dieser Zug umdreht.',
  reviewSafeOutOfReach:
    '{best} liegt neben der leeren Ecke {corner}, ist hier aber sicher: {other} kann in dieser Folge nie dorthin.',
  reviewSafeOwnCorner:
    '{best} liegt neben der leeren Ecke {corner}, ist hier aber sicher: {side} nimmt die Ecke selbst.',
  reviewSafeTraded: '{best} gibt die Ecke {corner} her, doch {side} bekommt dafür {gained}.',
  reviewSafeLostAnyway: '{best} liegt neben der leeren Ecke {corner}, doch die geht in beiden Folgen verloren.',
  reviewSafeNotWorthTaking:
    '{best} liegt neben der leeren Ecke {corner}, doch hier bringt es {other} nichts, sie eilig zu nehmen.',
  reviewSafeSacrificed: '{best} gibt die Ecke {corner} mit Absicht her: Sie zu halten kostet mindestens so viel.',
  reviewSafeCornerWaits: 'Die Ecke {corner} kann warten: Nach {best} kann {side} sie später noch nehmen.',
  reviewSafeCornerCosts: '{best} lässt die Ecke {corner} liegen: Sie sofort zu nehmen bringt hier nicht mehr.',
  reviewSafeEnoughMoves: {
    one: '{best} dreht mehr um und lässt weniger Auswahl, doch {count} Zug reicht hier.',
    other: '{best} dreht mehr um und lässt weniger Auswahl, doch {count} Züge reichen hier.',
  },
};
