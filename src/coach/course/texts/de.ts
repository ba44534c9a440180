// German, model-translated.
import type { CourseTexts } from './types.js';

export const words: CourseTexts = {
  lang: 'de',
  lessons: {
    rules: {
      aim: [
        'Du bist Rubin',
        'Du setzt rote Steine und Saphir blaue, immer abwechselnd. Wer am Ende mehr hat, gewinnt.',
      ],
      trap: [
        'Einschließen, umdrehen',
        'Dein neuer Rubin im goldenen Ring schließt mit einem anderen Rubin einen Saphir ein. Der wird umgedreht: Er wird rot.',
      ],
      firstFlip: [
        'Du bist dran',
        'Punkte zeigen, wo du setzen kannst. Wähle einen, der den umkreisten Saphir einschließt.',
        'Umgedreht. Ein Feld heißt nach dem Buchstaben oben und der Zahl daneben: Dieses ist {square}.',
      ],
      diagonal: [
        'Auch diagonal',
        'Eine Linie kann quer, längs oder diagonal laufen. Schließe den umkreisten Saphir ein.',
        '{square} schließt ihn diagonal ein. Jeder Zug muss etwas umdrehen, darum haben nur manche Felder Punkte.',
      ],
      manyLines: [
        'Mehrere auf einmal',
        'Ein Zug dreht jeden Saphir um, den er einschließt, in jeder Richtung. {square} dreht zwei quer und einen diagonal um.',
      ],
      threeAtOnce: [
        'Drehe drei um',
        'Einer dieser Züge dreht drei Saphire um. Finde ihn.',
        '{square} dreht drei um. Der zweite Zug, mit 2 markiert, gehört Saphir und dreht deine Steine genauso um.',
      ],
      pass: [
        'Aussetzen und Ende',
        'Wer nichts umdrehen kann, setzt aus. Kann keiner mehr, ist Schluss. Finde den Zug, nach dem Saphir aussetzt.',
        'Saphir muss aussetzen, also spielst du auch das letzte Feld. Du gewinnst {own}–{other}.',
      ],
      remember: 'Schließe Steine ein. Wer am Ende mehr hat, gewinnt.',
    },
    'take-corners': {
      corner: [
        'Ecken bleiben',
        'Du hast gerade die Ecke {square} genommen. Sie lässt sich nie einschließen, denn hinter ihr ist kein Feld.',
      ],
      safe: [
        'Eine Ecke schützt',
        'Ein Stein, der nie umgedreht werden kann, ist sicher. Rubine, die am Rand, der Kante, an deine Ecke anschließen, sind es auch.',
      ],
      plain: [
        'Nimm die Ecke',
        'Einer deiner Punkte liegt in einer Ecke. Setze dort.',
        '{square} gehört dir für immer, und die zwei Rubine daneben auch.',
      ],
      alongEdge: [
        'Vier sichere Steine',
        'Finde den Zug, der dir vier sichere Steine bringt.',
        'Die Ecke {square} schützt die drei Rubine darunter.',
      ],
      crowded: [
        'Ein volleres Brett',
        'Sieh zuerst auf die vier Ecken. Was spielst du?',
        '{square} macht an der unteren Kante sieben Steine sicher.',
      ],
      tempted: [
        'Sechs oder drei?',
        'Ein Zug dreht sechs Steine um, ein anderer nur drei. Welcher Zug bringt etwas, das bleibt?',
        '{square} erreicht die Ecke über die Diagonale. Andere Steine kannst du wieder verlieren, diesen nicht.',
      ],
      remember: 'Sieh vor jedem Zug auf die vier Ecken.',
    },
    'guard-corners': {
      neighbours: [
        'Riskante Felder',
        'Saphir bekommt eine Ecke nur, wenn daneben ein Rubin liegt. Solange sie leer ist, sind ihre drei Nachbarn also riskant.',
      ],
      diagonal: [
        'Ein Sprungbrett',
        'Du spielst {square}, diagonal neben eine leere Ecke. Saphirs nächster Zug, die Antwort, kann ihn einschließen und h1 nehmen.',
      ],
      alongEdge: [
        'Auch an der Kante',
        'Du spielst {square}, neben eine leere Ecke. Saphirs Antwort kann ihn an der Kante einschließen und h1 nehmen.',
      ],
      plain: [
        'Halte Abstand',
        'Zwei deiner drei Züge berühren keine leere Ecke. Spiele einen davon.',
        'Die Dreiecke zeigen Saphirs mögliche Antworten. Nach {square} liegt keine in einer Ecke.',
      ],
      fourTraps: [
        'Vier schlechte Züge',
        'Vier deiner fünf Züge verschenken eine Ecke. Finde den fünften.',
        '{square} bleibt zwei Felder von der Ecke weg, also kommt Saphir nicht hinein.',
      ],
      greed: [
        'Weniger Steine?',
        'Hole dir keine Steine neben einer Ecke. Wähle einen Zug mit Abstand zu allen vieren.',
        '{square} hält Abstand. Steine kannst du später noch genug gewinnen.',
      ],
      threat: [
        'Eine Drohung stoppen',
        'Saphir will deinen Rubin von f6 aus einschließen und h8 nehmen. Drehe f6 vorher um.',
        '{square} macht f6 rot. Auf dieser Diagonale hat Saphir nichts mehr zum Einschließen.',
      ],
      remember: 'Meide die Felder neben einer leeren Ecke.',
    },
    'fewer-is-better': {
      lead: [
        'Ein wertloser Vorsprung',
        'Du führst 22–7, hast bei so wenigen Saphiren aber nur den umkreisten Zug. Und wer einen Zug hat, darf nicht aussetzen.',
      ],
      forced: [
        'Kein guter Zug mehr',
        'Du musst {square} spielen, und Saphir kann die Ecke nehmen. Deine vielen Rubine geben Saphir nur mehr Ziele.',
      ],
      small: [
        'Fang klein an',
        'Hier dreht {square} nur einen Stein um. So bleiben dir viele Saphire für später, und du behältst Auswahl.',
      ],
      plain: [
        'Nur einen',
        'Finde den Zug, der nur einen Stein umdreht.',
        '{square} dreht einen Stein um. Bei weniger Rubinen hat Saphir meist auch weniger Antworten.',
      ],
      again: [
        'Der kleinste Zug',
        'Du könntest hier fünf Steine umdrehen. Finde den Zug, der am wenigsten umdreht.',
        '{square} dreht einen Stein um. Du liegst hinten, und so früh schadet das nicht.',
      ],
      twoSmall: [
        'Zwei kleine Züge',
        'Zwei Züge drehen nur einen Stein um, doch einer verschenkt eine Ecke. Spiele den anderen.',
        '{square} dreht einen Stein um und lässt Saphir nur {replies} Antworten.',
      ],
      both: [
        'Jetzt allein',
        'Drehe so wenig um wie möglich, und verschenke keine Ecke.',
        '{square} dreht nur einen Stein um und berührt keine Ecke. So besiegst du Leicht.',
      ],
      remember: 'Drehe wenig um, bis das Brett fast voll ist.',
    },
    'quiet-moves': {
      loud: [
        'Freigelegte Steine',
        'Ein umgedrehter Stein ist freigelegt, wenn er ein leeres Feld berührt, auch diagonal. {square} legt vier frei und lässt {replies} Antworten.',
      ],
      quiet: [
        'Innen umdrehen',
        'Auf demselben Brett dreht {square} zwei innere Steine um, die kein leeres Feld berühren. So ein stiller Zug lässt nur {replies} Antworten.',
      ],
      plain: [
        'Finde den stillen Zug',
        'Drehe einen einzigen Saphir um, der danach auf allen acht Seiten Steine hat.',
        '{square} dreht nur den Stein in der Mitte um und legt nichts frei. Der neue Rubin zählt nicht: Den gibt es bei jedem Zug.',
      ],
      hollow: [
        'Tief innen',
        'Finde den Zug, der nichts freilegt.',
        '{square} dreht einen inneren Stein um, und Saphir hat nur {replies} Antworten.',
      ],
      twoInside: [
        'Wo, nicht wie viele',
        'Hier dreht der stille Zug zwei Steine um, beide innen. Finde ihn.',
        'Zwei innere Steine sind besser als ein äußerer. {square} lässt nur {replies} Antworten.',
      ],
      threeInside: [
        'Jetzt allein',
        'Folge von jedem Punkt aus den Linien. Welcher Zug legt nichts frei?',
        '{square} dreht drei Steine um, doch keiner berührt ein leeres Feld.',
      ],
      remember: 'Drehe innere Steine um, nicht äußere.',
    },
    'few-replies': {
      many: [
        'Einen Zug vorausdenken',
        'Stell dir das Brett nach deinem Zug vor und zähle, wo Saphir einen Rubin einschließen könnte. Nach {square} sind das {replies} Antworten.',
      ],
      one: [
        'Keine Wahl lassen',
        'Auf demselben Brett lässt {square} eine einzige Antwort. Das zählt noch mehr als ein stiller Zug: Saphir gehen bald die guten Züge aus.',
      ],
      plain: [
        'Nur eine Antwort',
        'Rubine weit weg von den anderen sind leichte Ziele. Bleib dicht beisammen, und lass nur eine Antwort.',
        'Nach {square} stehen deine Rubine dicht an der Kante, und Saphir hat nur noch einen Zug.',
      ],
      sameFlips: [
        'Gleich klein, doch besser',
        'Drei Züge drehen je einen Stein um. Welcher davon lässt nur zwei Antworten?',
        '{square} hält deine Rubine zusammen und lässt {replies} Antworten.',
      ],
      moreFlips: [
        'Nimm die Werkzeuge',
        'Zum Einschließen braucht Saphir eigene Steine. Drehe die zwei zwischen deinen Rubinen um, dann bleiben nur fünf Antworten.',
        '{square} dreht zwei Saphire um, die deine Rubine einschließen konnten. Es bleiben {replies} Antworten.',
      ],
      squeeze: [
        'Erzwinge einen Fehler',
        'Ein Zug rechts gäbe Saphir neue Rubine als Ziel. Finde woanders einen, der nur zwei Antworten lässt.',
        'Nach {square} muss Saphir g2 oder g8 spielen. Diesen Stein schließt du dann ein und nimmst die Ecke daneben.',
      ],
      remember: 'Zähle vor dem Zug die Antworten, die du lässt.',
    },
    edges: {
      attack: [
        'Angriff an der Kante',
        'Ein Kantenstein lässt sich nur entlang seiner Kante einschließen. Hier greift h3 an: Spielt Saphir h7, verlierst du drei Rubine.',
      ],
      strikeFirst: [
        'Komm zuvor',
        'Rette deine drei Kantenrubine: Drehe den Angreifer um. Ein riskantes Feld ist erlaubt, wenn dich dort kein Saphir einschließen kann.',
        '{square} berührt eine leere Ecke, aber an dieser Kante ist kein Saphir mehr, der ihn einschließt.',
      ],
      findAttack: [
        'Erkenne den Angriff',
        'Frage dich, was Saphir als Nächstes spielt. Welche Kante ist bedroht, und wie rettest du sie?',
        'Saphir wollte f8 spielen, aber {square} dreht den Angreifer auf c8 vorher um.',
      ],
      wedge: [
        'Der Keil',
        'An der Kante schließen zwei Saphire, die zuerst da waren, keinen Rubin zwischen sich ein. {square} ist so ein Keil und bringt dir danach h1.',
      ],
      findWedge: [
        'Setze einen Keil',
        'Finde an einer Kante eine Lücke von einem Feld zwischen Saphiren, und setze dort.',
        'Saphir kann den Keil auf {square} nicht umdrehen, und danach nimmst du die Ecke h1.',
      ],
      secondWedge: [
        'Gewinne eine Ecke',
        'Noch kannst du keine Ecke nehmen. Finde den Zug, der dir im nächsten Zug eine bringt.',
        '{square} ist ein Keil. Was Saphir auch antwortet, du kannst h8 nehmen.',
      ],
      remember: 'Prüfe die Antwort an der Kante, und suche Lücken.',
    },
    'safe-pieces': {
      fromCorner: [
        'Baue auf deine Ecke',
        'Sichere Steine zählen am Ende ganz bestimmt. Dir gehört h8, also macht {square} eine ganze Reihe Rubine sicher.',
      ],
      inwards: [
        'Sicher bis nach innen',
        '{square} schließt die untere Kante an. Nun ist auch g7 sicher, denn auf jeder Linie hat er einen sicheren Rubin neben sich.',
      ],
      plain: [
        'Von der Ecke aus',
        'Die umkreisten Rubine sind sicher. Finde den Zug, der vier weitere bringt.',
        '{square} verbindet die rechte Kante mit deiner Ecke. Diese Rubine gehören dir für immer.',
      ],
      join: [
        'Schließe die Lücke',
        'Finde den Zug, der weitere Rubine mit deiner Ecke verbindet.',
        '{square} verbindet vier weitere Rubine mit h8.',
      ],
      unmarked: [
        'Ohne Ringe',
        'Suche deine Ecken und folge von dort den Kanten. Welcher Zug bringt sichere Steine?',
        '{square} führt deine sichere Reihe um die Ecke und oben entlang.',
      ],
      most: [
        'Die meisten für immer',
        'Drei Züge bringen sichere Steine. Welcher bringt die meisten?',
        '{square} bringt fünf sichere Steine, die anderen nur einen.',
      ],
      remember: 'Hast du eine Ecke, wachse an ihren Kanten.',
    },
    'last-move': {
      regions: [
        'Gebiete',
        'Leere Felder, die sich berühren, auch diagonal, bilden ein Gebiet. Wer dort zuletzt zieht, behält meist, was dieser Zug umdreht.',
      ],
      even: [
        'Gerade: Saphir zuletzt',
        'Du beginnst das Zweiergebiet auf {square}, und Saphir beendet es. Du verlierst {own}–{other}.',
      ],
      odd: [
        'Ungerade: du zuletzt',
        'Beginne im Einergebiet, dann muss Saphir das andere öffnen. Du ziehst in beiden zuletzt und gewinnst {own}–{other}.',
      ],
      plain: [
        'Wähle das Gebiet',
        'Jede Zahl ist die Größe eines Gebiets. Spiele im ungeraden.',
        'Saphir muss das gerade Gebiet öffnen, also ziehst du auch dort zuletzt. Du gewinnst {own}–{other}.',
      ],
      threeSquares: [
        'Auch drei ist ungerade',
        'Zähle die leeren Felder jedes Gebiets. Wähle das, in dem du zuerst und zuletzt ziehen kannst.',
        'Im Dreiergebiet ziehst du zuerst und zuletzt und gewinnst {own}–{other}.',
      ],
      twoWays: [
        'Eine lockende Ecke',
        'Du könntest jetzt eine Ecke nehmen. Überlege erst, wer in ihrem Gebiet zuletzt zieht.',
        'Es bleiben nur gerade Gebiete. Du ziehst in beiden zuletzt, bekommst h8 trotzdem und gewinnst {own}–{other}.',
      ],
      unmarked: [
        'Jetzt allein',
        'Zwei Züge sehen sich ähnlich, und nur einer gewinnt. Welcher?',
        '{square} betritt das Dreiergebiet, und du ziehst dort zuletzt. Du gewinnst {own}–{other}.',
      ],
      remember: 'Spiele gegen Ende zuerst in ungeraden Gebieten.',
    },
    counting: {
      greedy: [
        'Zähle auch die Antwort',
        'Du führst 34–28, zwei Felder sind frei. {square} dreht {flips} um, die Antwort aber die {back} umkreisten, und du verlierst {own}–{other}.',
      ],
      counted: [
        'Deine minus Saphirs',
        '{square} dreht nur {flips} um, die Antwort aber auch nur {back}. Saphir holt einen Stein auf statt vier, und du gewinnst {own}–{other}.',
      ],
      plain: [
        'Beide im Kopf spielen',
        'Zähle bei jedem Zug deine umgedrehten Steine und ziehe die der Antwort ab. Spiele den, der gewinnt.',
        'Du drehst {flips} um, die Antwort {back}. Du gewinnst {own}–{other}.',
      ],
      sameEdge: [
        'Gleichstand, zwei Felder',
        'Dein Zug ändert, was Saphir einschließen kann. Zähle beide Wege, und gewinne.',
        'Du drehst {flips} um, die Antwort nur {back}. Du gewinnst {own}–{other}.',
      ],
      noRule: [
        'Groß oder klein?',
        'Ganz am Ende kann ein großer Zug richtig sein. Zähle, und finde den Sieg.',
        'Du drehst {flips} um, die Antwort nur {back}. Du gewinnst {own}–{other}.',
      ],
      threeSquares: [
        'Drei Felder',
        'Bedenke nun deinen Zug, die Antwort und deinen letzten Zug. Welcher Anfang gewinnt?',
        '{square} hebt f2 für den Schluss auf, wo es sechs umdreht. Du gewinnst {own}–{other}.',
      ],
      remember: 'Zähle deine Steine, dann ziehe die der Antwort ab.',
    },
    exceptions: {
      ownDiagonal: [
        'Riskant, aber richtig',
        '{square} berührt eine leere Ecke, macht aber die lange Diagonale rot. Ohne Saphir darauf gibt es keine Antwort in dieser Ecke.',
      ],
      takeDiagonal: [
        'Brich die Regel',
        'Saphir droht, über die Diagonale h1 zu nehmen. Verhindere das, notfalls auf einem riskanten Feld.',
        '{square} macht die Diagonale rot, also erreicht Saphir weder h1 noch a8.',
      ],
      wait: [
        'Eine Ecke kann warten',
        'Du könntest h8 nehmen, Saphir nicht, also spielst du erst {square}. Die Ecke bleibt für deinen letzten Zug: Du gewinnst {own}–{other}.',
      ],
      keepCorner: [
        'Was kann nicht warten?',
        'Eines deiner zwei Felder könnte Saphir dir wegnehmen, das andere nicht. Spiele zuerst das dringende.',
        'Saphir konnte a1 nie spielen, also bekommst du beide Felder. Du gewinnst {own}–{other}.',
      ],
      giveCorner: [
        'Verschenke eine Ecke',
        'Saphir bekommt h8 so oder so. Biete sie sofort an, und behalte den letzten Zug in diesem Gebiet für dich.',
        'Saphir nimmt h8, aber du ziehst in diesem Gebiet zuletzt und gewinnst {own}–{other}.',
      ],
      decide: [
        'Regel oder Ausnahme?',
        'Bedenke Saphirs Antwort auf jeden deiner Züge. Welcher gewinnt?',
        'Diesmal keine Ausnahme: {square} ist eine Ecke und dazu ein Einergebiet. Du gewinnst {own}–{other}.',
      ],
      remember: 'Regeln schlagen vor. Die Antwort entscheidet.',
    },
    openings: {
      three: [
        'Drei Anfänge',
        'Die ersten Züge einer Partie sind ihre Eröffnung. Deine vier ersten Züge sind Spiegelbilder, und jeder lässt drei Antworten.',
      ],
      centre: [
        'Kampf um die Mitte',
        'Gute Spieler drehen je einen Stein in der Mitte um und bleiben eng beisammen. Diese fünf Züge heißen Tiger.',
      ],
      diagonal: [
        'Die Diagonale',
        'Saphir hat f6 geantwortet. Finde den Zug, der nur zwei Antworten lässt.',
        '{square} ist der übliche Zug. Er dreht einen Stein in der Mitte um und hält deine Rubine zusammen.',
      ],
      parallel: [
        'Die Parallele',
        'Saphir hat f4 geantwortet. Zerteile diese Reihe: Drehe ihren mittleren Stein um, und sonst nichts.',
        '{square} ist der übliche Zug. Er trennt die Saphire und nimmt die Mitte.',
      ],
      perpendicular: [
        'Die Senkrechte',
        'Saphir hat d6 geantwortet. Vier Züge drehen einen der vier Steine in der Mitte um, einer nicht: Meide ihn.',
        '{square} hält die Mitte. Steine dort liegen bald innen und lassen Saphir wenige Antworten.',
      ],
      tiger: [
        'Spiele den Tiger',
        'Du hast c3 gespielt, und Saphir hat d4 zurückgedreht. Drehe ihn wieder um.',
        'Das ist der Tiger, ein solider Anfang gegen jeden. Prüfe von hier an vor jedem Zug die Ecken und die Antworten.',
      ],
      remember: 'Beginne in der Mitte, Stein für Stein.',
    },
  },
  answers: {
    targetMissed:
      '{square} schließt entlang des Pfeils ein, also bleibt {target} blau. Suche einen Punkt, bei dem {target} zwischen ihm und einem Rubin liegt.',
    fewerFlips: {
      one: '{square} dreht nur {count} Stein um. Suche einen Punkt, der in zwei Richtungen einschließt.',
      other: '{square} dreht nur {count} Steine um. Suche einen Punkt, der in zwei Richtungen einschließt.',
    },
    extraFlips: '{square} dreht noch einen zweiten Stein um. Suche einen Zug, der nur einen umdreht.',
    cornerMissed:
      '{square} lässt die Ecke leer, und die Chance kommt vielleicht nicht wieder. Nimm sie, solange es geht.',
    cornerOffered: 'Nach {square} nimmt Saphir die Ecke {corner} und behält sie für immer.',
    besideCorner:
      '{square} berührt die leere Ecke {corner}. Saphir könnte ihn später einschließen und so hineinkommen.',
    manyFlips: '{square} dreht {flips} Steine um und lässt Saphir {replies} Antworten. Suche einen kleineren Zug.',
    piecesExposed: {
      one: '{square} legt {count} Stein frei und lässt Saphir {replies} Antworten. Drehe nur Steine um, die kein leeres Feld berühren.',
      other:
        '{square} legt {count} Steine frei und lässt Saphir {replies} Antworten. Drehe nur Steine um, die kein leeres Feld berühren.',
    },
    manyReplies: '{square} lässt Saphir {replies} Antworten. Ein anderer Zug lässt weniger.',
    edgeLost: 'Saphir antwortet {reply} und dreht {lost} deiner Kantensteine um. Drehe den Angreifer vorher um.',
    gapMissed: '{square} lässt die Lücke offen, und Saphir könnte sie zuerst füllen. Setze zwischen die zwei Saphire.',
    noneSafe: '{square} bringt keinen sicheren Stein. Sieh an den Kanten entlang, die von deiner Ecke ausgehen.',
    fewerSafe: {
      one: '{square} bringt nur {count} sicheren Stein. Ein anderer Zug bringt mehr.',
      other: '{square} bringt nur {count} sichere Steine. Ein anderer Zug bringt mehr.',
    },
    evenRegion: '{square} öffnet ein gerades Gebiet, also zieht Saphir dort zuletzt. Du verlierst {own}–{other}.',
    miscounted: 'Du drehst {flips} um, die Antwort {back}. Das reicht nicht: Du verlierst {own}–{other}.',
    gameLost: 'Nach {square} spielt Saphir {reply}, und du holst nicht mehr auf. Du verlierst {own}–{other}.',
    centreLeft: '{square} dreht einen äußeren Stein um und lässt Saphir die in der Mitte. Bleib näher am Zentrum.',
  },
  marks: {
    flipped: 'Umgedreht',
    target: 'Ziel',
    corner: 'Ecke',
    cornerAtRisk: 'Ecke in Gefahr',
    risky: 'Riskant',
    safe: 'Sicher',
    ownMove: 'Dein einziger Zug',
    gap: 'Die Lücke',
    diagonal: 'Die Diagonale',
  },
};
