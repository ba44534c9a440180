// Dutch, model-translated.
import type { CourseTexts } from './types.js';

export const words: CourseTexts = {
  lang: 'nl',
  lessons: {
    rules: {
      aim: [
        'Jij bent Robijn',
        'Jij legt rode stenen en Saffier blauwe, om de beurt. Wie er aan het eind de meeste heeft, wint.',
      ],
      trap: [
        'Insluiten en omdraaien',
        'Je nieuwe robijn, in de gouden ring, sluit met een andere robijn een saffier in. Die steen draait om: hij wordt rood.',
      ],
      firstFlip: [
        'Jouw beurt',
        'Stippen tonen waar je kunt zetten. Kies er een die de omcirkelde saffier insluit.',
        'Omgedraaid. Een vak heet naar de letter boven het bord en het cijfer ernaast: dit is {square}.',
      ],
      diagonal: [
        'Ook diagonaal',
        'Een lijn kan horizontaal, verticaal of diagonaal lopen. Sluit de omcirkelde saffier in.',
        '{square} sluit hem diagonaal in. Elke zet moet iets omdraaien, daarom hebben maar enkele vakken een stip.',
      ],
      manyLines: [
        'Meer tegelijk',
        'Een zet draait elke saffier om die hij insluit, in elke richting. {square} draait er twee horizontaal en één diagonaal om.',
      ],
      threeAtOnce: [
        'Draai er drie om',
        'Een van deze zetten draait drie saffieren om. Zoek hem.',
        '{square} draait er drie om. De tweede zet, met een 2, is van Saffier: die draait jouw stenen net zo om.',
      ],
      pass: [
        'Passen, en het einde',
        'Wie niets kan omdraaien, past. Kan niemand meer, dan is het uit. Zoek de zet waarna Saffier moet passen.',
        'Saffier moet passen, dus jij speelt ook het laatste vak. Je wint met {own}–{other}.',
      ],
      remember: 'Sluit stenen in. Wie de meeste overhoudt, wint.',
    },
    'take-corners': {
      corner: [
        'Hoeken draaien nooit om',
        'Je hebt net de hoek {square} gepakt. Die is nooit in te sluiten, want er ligt geen vak achter.',
      ],
      safe: [
        'Een hoek beschermt',
        'Een steen die nooit meer kan omdraaien, is vast. Robijnen die langs de rand van het bord op je hoek aansluiten, zijn dat ook.',
      ],
      plain: [
        'Pak de hoek',
        'Een van je stippen ligt in een hoek. Zet daar.',
        '{square} is voorgoed van jou, net als de twee robijnen ernaast.',
      ],
      alongEdge: [
        'Vier vaste stenen',
        'Zoek de zet die je vier vaste stenen geeft.',
        'De hoek {square} beschermt de drie robijnen eronder.',
      ],
      crowded: [
        'Een voller bord',
        'Kijk eerst naar de vier hoeken. Wat speel je?',
        '{square} maakt zeven stenen op de onderrand vast.',
      ],
      tempted: [
        'Zes of drie?',
        'Eén zet draait zes stenen om, een andere maar drie. Welke zet levert iets blijvends op?',
        '{square} bereikt de hoek via de diagonaal. Andere stenen kunnen terugdraaien, deze blijft.',
      ],
      remember: 'Kijk voor elke zet naar de vier hoeken.',
    },
    'guard-corners': {
      neighbours: [
        'Riskante vakken',
        'Saffier krijgt een hoek alleen door een robijn ernaast in te sluiten. Zolang een hoek leeg is, zijn de drie buren dus riskant.',
      ],
      diagonal: [
        'Een opstapje',
        'Je speelt {square}, schuin naast een lege hoek. Saffiers volgende zet, het antwoord, kan die robijn insluiten en h1 pakken.',
      ],
      alongEdge: [
        'Ook langs de rand',
        'Je speelt {square}, naast een lege hoek. Saffiers antwoord kan hem langs de rand insluiten en h1 pakken.',
      ],
      plain: [
        'Houd afstand',
        'Twee van je drie zetten raken geen lege hoek. Speel een van beide.',
        'De driehoeken tonen Saffiers mogelijke antwoorden. Na {square} ligt er geen in een hoek.',
      ],
      fourTraps: [
        'Vier slechte zetten',
        'Vier van je vijf zetten geven een hoek weg. Zoek de vijfde.',
        '{square} blijft twee vakken van de hoek, dus Saffier kan er niet in.',
      ],
      greed: [
        'Sta je achter?',
        'Pak geen stenen naast een hoek. Kies een zet die van alle vier wegblijft.',
        '{square} houdt afstand. Stenen winnen kan later nog genoeg.',
      ],
      threat: [
        'Stop een dreiging',
        'Saffier wil je robijn vanaf f6 insluiten en h8 pakken. Draai f6 eerst om.',
        '{square} maakt f6 rood, dus Saffier heeft op die diagonaal niets meer om mee in te sluiten.',
      ],
      remember: 'Blijf weg van de vakken naast een lege hoek.',
    },
    'fewer-is-better': {
      lead: [
        'Een loze voorsprong',
        'Je leidt met 22–7, maar met zo weinig saffieren heb je alleen de omcirkelde zet. En wie een zet heeft, mag niet passen.',
      ],
      forced: [
        'Geen goede zet meer',
        'Je moet {square} spelen, en Saffier kan de hoek pakken. Al je robijnen geven Saffier alleen meer doelwit.',
      ],
      small: [
        'Begin klein',
        'Hier draait {square} maar één steen om. Zo houd je veel saffieren over voor later, en dus keus uit zetten.',
      ],
      plain: [
        'Maar één',
        'Zoek de zet die maar één steen omdraait.',
        '{square} draait één steen om. Met minder robijnen heeft Saffier meestal ook minder antwoorden.',
      ],
      again: [
        'De kleinste zet',
        'Je kunt hier vijf stenen omdraaien. Zoek de zet die er het minst omdraait.',
        '{square} draait één steen om. Je staat achter, en zo vroeg kan dat geen kwaad.',
      ],
      twoSmall: [
        'Twee kleine zetten',
        'Twee zetten draaien maar één steen om, maar één geeft een hoek weg. Speel de andere.',
        '{square} draait één steen om en laat Saffier maar {replies} antwoorden.',
      ],
      both: [
        'Nu zelf',
        'Draai zo weinig mogelijk om, en geef geen hoek weg.',
        '{square} draait maar één steen om en raakt geen hoek. Zo versla je Makkelijk.',
      ],
      remember: 'Draai weinig om tot het bord bijna vol is.',
    },
    'quiet-moves': {
      loud: [
        'Blootliggende stenen',
        'Een steen die je omdraait, ligt bloot als hij een leeg vak raakt, ook schuin. {square} legt er vier bloot en laat {replies} antwoorden.',
      ],
      quiet: [
        'Draai binnenin om',
        'Op hetzelfde bord draait {square} twee binnenstenen om, die geen leeg vak raken. Zo’n stille zet laat maar {replies} antwoorden.',
      ],
      plain: [
        'Zoek de stille zet',
        'Draai één saffier om die daarna aan alle acht kanten stenen heeft.',
        '{square} draait alleen de middelste steen om en legt niets bloot. De nieuwe robijn telt niet: die komt er bij elke zet bij.',
      ],
      hollow: [
        'Diep vanbinnen',
        'Zoek de zet die niets blootlegt.',
        '{square} draait één binnensteen om, en Saffier heeft maar {replies} antwoorden.',
      ],
      twoInside: [
        'Waar, niet hoeveel',
        'Hier draait de stille zet twee stenen om, allebei binnenin. Zoek hem.',
        'Twee binnenstenen zijn beter dan één buitensteen. {square} laat maar {replies} antwoorden.',
      ],
      threeInside: [
        'Nu zelf',
        'Volg vanaf elke stip de lijnen. Welke zet legt niets bloot?',
        '{square} draait drie stenen om, maar geen ervan raakt een leeg vak.',
      ],
      remember: 'Draai binnenstenen om, geen buitenstenen.',
    },
    'few-replies': {
      many: [
        'Denk één zet vooruit',
        'Stel je het bord na je zet voor en tel vanwaar Saffier een robijn kan insluiten. Na {square} zijn dat {replies} antwoorden.',
      ],
      one: [
        'Laat geen keus',
        'Op hetzelfde bord laat {square} één enkel antwoord. Dat telt nog zwaarder dan stil spelen: Saffiers goede zetten raken snel op.',
      ],
      plain: [
        'Laat één antwoord',
        'Robijnen ver van de rest zijn makkelijk in te sluiten. Blijf dichtbij, en laat maar één antwoord.',
        'Na {square} liggen je robijnen dicht tegen de rand en heeft Saffier nog één zet.',
      ],
      sameFlips: [
        'Even klein, toch beter',
        'Drie zetten draaien elk één steen om. Welke daarvan laat maar twee antwoorden?',
        '{square} houdt je robijnen bijeen en laat {replies} antwoorden.',
      ],
      moreFlips: [
        'Pak het gereedschap af',
        'Saffier heeft eigen stenen nodig om in te sluiten. Draai de twee tussen je robijnen om, dan blijven er vijf antwoorden.',
        '{square} draait twee saffieren om die je robijnen konden insluiten. Er blijven {replies} antwoorden over.',
      ],
      squeeze: [
        'Dwing een fout af',
        'Een zet rechts geeft Saffier nieuwe robijnen als doelwit. Zoek er elders een die maar twee antwoorden laat.',
        'Na {square} moet Saffier g2 of g8 spelen. Die steen sluit je dan in, en je pakt de hoek ernaast.',
      ],
      remember: 'Tel voor je zet de antwoorden die je laat.',
    },
    edges: {
      attack: [
        'Aanval langs de rand',
        'Een randsteen is alleen langs zijn rand in te sluiten. Hier valt h3 aan: speelt Saffier h7, dan draaien drie robijnen om.',
      ],
      strikeFirst: [
        'Wees Saffier voor',
        'Red je drie randrobijnen door de aanvaller om te draaien. Een riskant vak mag, als geen saffier je daar kan insluiten.',
        '{square} raakt een lege hoek, maar op die rand ligt geen saffier meer om hem in te sluiten.',
      ],
      findAttack: [
        'Zie de aanval',
        'Vraag je af wat Saffier nu zou spelen. Welke rand wordt aangevallen, en hoe red je die?',
        'Saffier wilde f8 spelen, maar {square} draait de aanvaller op c8 eerst om.',
      ],
      wedge: [
        'De wig',
        'Op de rand sluiten twee saffieren die er al lagen geen robijn tussen zich in. {square} is zo’n wig, en levert je daarna h1 op.',
      ],
      findWedge: [
        'Sla een wig',
        'Zoek op een rand een gat van één vak tussen saffieren, en zet daar.',
        'Saffier kan de wig op {square} niet omdraaien, en daarna pak je de hoek h1.',
      ],
      secondWedge: [
        'Win een hoek',
        'Je kunt nog geen hoek pakken. Zoek de zet die er in je volgende beurt een oplevert.',
        '{square} is een wig. Wat Saffier ook antwoordt, jij kunt h8 pakken.',
      ],
      remember: 'Bekijk het antwoord op de rand, en zoek een gat.',
    },
    'safe-pieces': {
      fromCorner: [
        'Bouw op je hoek',
        'Vaste stenen tellen aan het eind zeker mee. Jij hebt h8, dus {square} maakt een hele rij robijnen vast.',
      ],
      inwards: [
        'Vast naar binnen toe',
        '{square} verbindt de onderrand. Nu is ook g7 vast, want op elke lijn heeft hij een vaste robijn naast zich.',
      ],
      plain: [
        'Groei vanuit de hoek',
        'De omcirkelde robijnen zijn vast. Zoek de zet die er vier bij maakt.',
        '{square} verbindt de rechterrand met je hoek. Die robijnen zijn voorgoed van jou.',
      ],
      join: [
        'Dicht het gat',
        'Zoek de zet die meer robijnen met je hoek verbindt.',
        '{square} verbindt nog vier robijnen met h8.',
      ],
      unmarked: [
        'Zonder cirkels',
        'Zoek je hoeken en volg vandaar de randen. Welke zet levert vaste stenen op?',
        '{square} trekt je vaste rij de hoek om, langs de bovenrand.',
      ],
      most: [
        'De meeste voorgoed',
        'Drie zetten leveren vaste stenen op. Welke de meeste?',
        '{square} levert vijf vaste stenen op, de andere maar één.',
      ],
      remember: 'Heb je een hoek, groei dan langs de randen.',
    },
    'last-move': {
      regions: [
        'Gebieden',
        'Lege vakken die elkaar raken, ook schuin, vormen een gebied. Wie daar het laatst zet, houdt meestal wat die zet omdraait.',
      ],
      even: [
        'Even: Saffier als laatste',
        'Jij begint het gebied van twee op {square}, en Saffier maakt het af. Je verliest met {own}–{other}.',
      ],
      odd: [
        'Oneven: jij als laatste',
        'Begin in het gebied van één, dan moet Saffier het andere openen. Jij zet in beide het laatst en wint met {own}–{other}.',
      ],
      plain: [
        'Kies het gebied',
        'Elk getal is de grootte van een gebied. Speel in het oneven gebied.',
        'Saffier moet het even gebied openen, dus ook daar zet jij het laatst. Je wint met {own}–{other}.',
      ],
      threeSquares: [
        'Drie is ook oneven',
        'Tel de lege vakken van elk gebied. Kies het gebied waar je het eerst én het laatst kunt zetten.',
        'In het gebied van drie zet je het eerst en het laatst, en je wint met {own}–{other}.',
      ],
      twoWays: [
        'Een lokkende hoek',
        'Je kunt nu een hoek pakken. Bedenk eerst wie in dat gebied het laatst zou zetten.',
        'Er blijven alleen even gebieden over. Jij zet in beide het laatst, krijgt h8 toch en wint met {own}–{other}.',
      ],
      unmarked: [
        'Nu zelf',
        'Twee zetten lijken op elkaar, en maar één wint. Welke?',
        '{square} gaat het gebied van drie in, en jij zet daar het laatst. Je wint met {own}–{other}.',
      ],
      remember: 'Speel tegen het eind eerst in oneven gebieden.',
    },
    counting: {
      greedy: [
        'Tel ook het antwoord',
        'Je leidt met 34–28, met nog twee vakken. {square} draait er {flips} om, maar het antwoord de {back} omcirkelde: je verliest met {own}–{other}.',
      ],
      counted: [
        'De jouwe min de zijne',
        '{square} draait er maar {flips} om, het antwoord slechts {back}. Saffier draait er één meer om in plaats van vier: je wint met {own}–{other}.',
      ],
      plain: [
        'Probeer beide in je hoofd',
        'Tel bij elke zet wat jij omdraait en trek het antwoord eraf. Speel de zet die wint.',
        'Jij draait er {flips} om, het antwoord {back}. Je wint met {own}–{other}.',
      ],
      sameEdge: [
        'Gelijk, nog twee vakken',
        'Jouw zet verandert wat Saffier kan insluiten. Tel beide wegen, en win.',
        'Jij draait er {flips} om, het antwoord maar {back}. Je wint met {own}–{other}.',
      ],
      noRule: [
        'Groot of klein?',
        'Helemaal aan het eind kan een grote zet juist zijn. Tel, en vind de winst.',
        'Jij draait er {flips} om, het antwoord maar {back}. Je wint met {own}–{other}.',
      ],
      threeSquares: [
        'Drie vakken',
        'Bedenk nu je zet, het antwoord en je laatste zet. Welk begin wint?',
        '{square} bewaart f2 voor het laatst, en dan draait die er zes om. Je wint met {own}–{other}.',
      ],
      remember: 'Tel wat je omdraait, en trek het antwoord eraf.',
    },
    exceptions: {
      ownDiagonal: [
        'Riskant, maar goed',
        '{square} raakt een lege hoek, maar maakt de lange diagonaal rood. Zonder saffier erop is er geen antwoord in die hoek.',
      ],
      takeDiagonal: [
        'Breek de regel',
        'Saffier dreigt via de diagonaal h1 te pakken. Voorkom dat, desnoods op een riskant vak.',
        '{square} maakt de diagonaal rood, dus Saffier bereikt h1 noch a8.',
      ],
      wait: [
        'Een hoek kan wachten',
        'Jij kunt h8 pakken en Saffier niet, dus je speelt eerst {square}. De hoek blijft voor je laatste zet, en je wint met {own}–{other}.',
      ],
      keepCorner: [
        'Wat kan niet wachten?',
        'Saffier kan je een van je twee vakken afpakken, maar het andere niet. Speel eerst het dringende.',
        'Saffier kon a1 nooit spelen, dus je krijgt beide vakken. Je wint met {own}–{other}.',
      ],
      giveCorner: [
        'Geef een hoek weg',
        'Saffier krijgt h8 hoe dan ook. Bied de hoek meteen aan, en houd de laatste zet in dat gebied voor jezelf.',
        'Saffier pakt h8, maar jij zet in dat gebied het laatst en wint met {own}–{other}.',
      ],
      decide: [
        'Regel of uitzondering?',
        'Bedenk Saffiers antwoord op elk van je zetten. Welke wint?',
        'Deze keer geen uitzondering: {square} is een hoek, en ook een gebied van één. Je wint met {own}–{other}.',
      ],
      remember: 'Regels stellen voor. Het antwoord beslist.',
    },
    openings: {
      three: [
        'Drie keer een begin',
        'De eerste zetten van een partij zijn de opening. Je vier beginzetten zijn spiegelbeelden, en elk laat drie antwoorden.',
      ],
      centre: [
        'Strijd om het centrum',
        'Goede spelers draaien steeds één centrale steen om en blijven dicht bijeen. Deze vijf zetten heten de Tijger.',
      ],
      diagonal: [
        'De opening Diagonaal',
        'Saffier heeft f6 geantwoord. Zoek de zet die maar twee antwoorden laat.',
        '{square} is de gewone zet. Hij draait één centrale steen om en houdt je robijnen bijeen.',
      ],
      parallel: [
        'De opening Parallel',
        'Saffier heeft f4 geantwoord. Knip die rij doormidden: draai de middelste steen om, en verder niets.',
        '{square} is de gewone zet. Hij splitst de saffieren en neemt het centrum.',
      ],
      perpendicular: [
        'De opening Loodrecht',
        'Saffier heeft d6 geantwoord. Vier zetten draaien een van de vier centrale stenen om, en één niet: vermijd die.',
        '{square} houdt het centrum. Centrale stenen worden snel binnenstenen, die Saffier weinig antwoorden geven.',
      ],
      tiger: [
        'Speel de Tijger',
        'Je speelde c3, en Saffier heeft d4 teruggedraaid. Draai hem weer om.',
        'Dat is de Tijger, een degelijk begin tegen iedereen. Bekijk vanaf hier voor elke zet de hoeken en de antwoorden.',
      ],
      remember: 'Begin in het centrum, steen voor steen.',
    },
  },
  answers: {
    targetMissed:
      '{square} sluit langs de pijl in, dus {target} blijft blauw. Zoek een stip met {target} tussen die stip en een robijn.',
    fewerFlips: {
      one: '{square} draait maar {count} steen om. Zoek een stip die in twee richtingen insluit.',
      other: '{square} draait maar {count} stenen om. Zoek een stip die in twee richtingen insluit.',
    },
    extraFlips: '{square} draait ook een tweede steen om. Zoek een zet die er maar één omdraait.',
    cornerMissed: '{square} laat de hoek leeg, en de kans komt misschien niet terug. Pak hem zolang het kan.',
    cornerOffered: 'Na {square} pakt Saffier de hoek {corner} en houdt die voorgoed.',
    besideCorner: '{square} raakt de lege hoek {corner}. Saffier kan hem later misschien insluiten om daar te komen.',
    manyFlips: '{square} draait {flips} stenen om en laat Saffier {replies} antwoorden. Zoek een kleinere zet.',
    piecesExposed: {
      one: '{square} legt {count} steen bloot en laat Saffier {replies} antwoorden. Draai alleen stenen om die geen leeg vak raken.',
      other:
        '{square} legt {count} stenen bloot en laat Saffier {replies} antwoorden. Draai alleen stenen om die geen leeg vak raken.',
    },
    manyReplies: '{square} laat Saffier {replies} antwoorden. Een andere zet laat er minder.',
    edgeLost: 'Saffier antwoordt {reply} en draait {lost} van je randstenen om. Draai de aanvaller eerst om.',
    gapMissed: '{square} laat het gat open, en Saffier vult het misschien eerst. Zet tussen de twee saffieren.',
    noneSafe: '{square} levert geen vaste steen op. Kijk langs de randen die van jouw hoek uitgaan.',
    fewerSafe: {
      one: '{square} levert maar {count} vaste steen op. Een andere zet levert er meer op.',
      other: '{square} levert maar {count} vaste stenen op. Een andere zet levert er meer op.',
    },
    evenRegion: '{square} opent een even gebied, dus Saffier zet daar het laatst. Je verliest met {own}–{other}.',
    miscounted: 'Jij draait er {flips} om, het antwoord {back}. Dat is niet genoeg: je verliest met {own}–{other}.',
    gameLost: 'Na {square} speelt Saffier {reply}, en dat haal je niet meer in. Je verliest met {own}–{other}.',
    centreLeft: '{square} draait een buitensteen om en laat Saffier de centrale. Blijf dichter bij het midden.',
  },
  marks: {
    flipped: 'Omgedraaid',
    target: 'Doelwit',
    corner: 'Hoek',
    cornerAtRisk: 'Hoek in gevaar',
    risky: 'Riskant',
    safe: 'Vast',
    ownMove: 'Je enige zet',
    gap: 'Het gat',
    diagonal: 'De diagonaal',
  },
};
