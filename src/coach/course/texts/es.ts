// Spanish, model-translated.
import type { CourseTexts } from './types.js';

export const words: CourseTexts = {
  lang: 'es',
  lessons: {
    rules: {
      aim: ['Eres Rubí', 'Tú pones fichas rojas y Zafiro azules, por turnos. Gana quien tenga más al final.'],
      trap: [
        'Atrapar y voltear',
        'Tu nuevo rubí, el del aro dorado, atrapa un zafiro entre él y otro rubí. La ficha atrapada se voltea: se vuelve roja.',
      ],
      firstFlip: [
        'Te toca',
        'Los puntos marcan dónde puedes jugar. Elige uno que atrape el zafiro marcado.',
        'Volteado. Cada casilla se nombra por la letra de arriba y el número de al lado: esta es {square}.',
      ],
      diagonal: [
        'También en diagonal',
        'Una línea puede ser horizontal, vertical o diagonal. Atrapa el zafiro marcado.',
        '{square} lo atrapa en diagonal. Toda jugada debe voltear algo: por eso solo algunas casillas tienen punto.',
      ],
      manyLines: [
        'Varias a la vez',
        'Una jugada voltea todos los zafiros que atrapa, en cada dirección. {square} voltea dos en horizontal y uno en diagonal.',
      ],
      threeAtOnce: [
        'Voltea tres',
        'Una de estas jugadas voltea tres zafiros. Encuéntrala.',
        '{square} voltea tres. La segunda jugada, marcada con un 2, es de Zafiro: voltea tus fichas del mismo modo.',
      ],
      pass: [
        'Pasar, y el final',
        'Quien no puede voltear pasa, y si nadie puede, la partida acaba. Busca la jugada que obliga a Zafiro a pasar.',
        'Zafiro tiene que pasar, así que juegas también la última casilla. Ganas {own}–{other}.',
      ],
      remember: 'Atrapa para voltear. Gana quien acaba con más fichas.',
    },
    'take-corners': {
      corner: [
        'La esquina no se voltea',
        'Acabas de tomar la esquina {square}. Nunca podrán atraparla, porque detrás no hay casilla.',
      ],
      safe: [
        'Una esquina protege',
        'Una ficha que ya no puede voltearse es segura. Los rubíes unidos a tu esquina por el borde del tablero también lo son.',
      ],
      plain: [
        'Toma la esquina',
        'Uno de tus puntos está en una esquina. Juega ahí.',
        '{square} es tuya para siempre, igual que los dos rubíes de al lado.',
      ],
      alongEdge: [
        'Cuatro seguras',
        'Busca la jugada que te da cuatro fichas seguras.',
        'La esquina {square} protege los tres rubíes de debajo.',
      ],
      crowded: [
        'Un tablero más lleno',
        'Antes de nada, mira las cuatro esquinas. ¿Qué juegas?',
        '{square} hace seguras siete fichas del borde inferior.',
      ],
      tempted: [
        '¿Seis o tres?',
        'Una jugada voltea seis fichas, y otra solo tres. ¿Qué jugada gana algo duradero?',
        '{square} llega a la esquina por la diagonal. Otras fichas pueden volver a cambiar, pero esta se queda.',
      ],
      remember: 'Antes de cada jugada, mira las cuatro esquinas.',
    },
    'guard-corners': {
      neighbours: [
        'Casillas de riesgo',
        'Zafiro solo toma una esquina atrapando un rubí junto a ella. Mientras esté vacía, sus tres vecinas son un riesgo.',
      ],
      diagonal: [
        'Un trampolín',
        'Juegas {square}, en diagonal a una esquina vacía. La siguiente jugada de Zafiro, su respuesta, puede atraparlo y tomar h1.',
      ],
      alongEdge: [
        'También por el borde',
        'Juegas {square}, junto a una esquina vacía. La respuesta de Zafiro puede atraparlo por el borde y tomar h1.',
      ],
      plain: [
        'No te acerques',
        'Dos de tus tres jugadas no tocan una esquina vacía. Juega cualquiera de ellas.',
        'Los triángulos marcan las respuestas posibles de Zafiro. Tras {square}, ninguna está en una esquina.',
      ],
      fourTraps: [
        'Cuatro jugadas malas',
        'Cuatro de tus cinco jugadas regalan una esquina. Busca la quinta.',
        '{square} queda a dos casillas de la esquina, así que Zafiro no puede entrar.',
      ],
      greed: [
        '¿Vas por detrás?',
        'No busques fichas junto a una esquina. Elige una jugada lejos de las cuatro.',
        '{square} guarda la distancia. Ya habrá tiempo de ganar fichas.',
      ],
      threat: [
        'Para la amenaza',
        'Zafiro va a tomar h8 atrapando tu rubí desde f6. Voltea f6 antes.',
        '{square} vuelve roja f6, y Zafiro ya no tiene con qué atrapar en esa diagonal.',
      ],
      remember: 'Evita las casillas junto a una esquina vacía.',
    },
    'fewer-is-better': {
      lead: [
        'Una ventaja inútil',
        'Ganas 22–7, pero con tan pocos zafiros solo tienes la jugada marcada. Y no puedes pasar mientras tengas una.',
      ],
      forced: [
        'Sin jugadas buenas',
        'Tienes que jugar {square}, y Zafiro puede tomar la esquina. Tantos rubíes solo le dan más que atrapar.',
      ],
      small: [
        'Empieza con poco',
        'Aquí {square} voltea una sola ficha. Te quedan muchos zafiros que atrapar después, así que sigues teniendo donde elegir.',
      ],
      plain: [
        'Voltea solo una',
        'Busca la jugada que voltea una sola ficha.',
        '{square} voltea una ficha. Con menos rubíes que atrapar, Zafiro suele tener también menos respuestas.',
      ],
      again: [
        'La jugada más pequeña',
        'Aquí podrías voltear cinco fichas. Busca la jugada que voltea menos.',
        '{square} voltea una ficha. Vas por detrás, y tan pronto eso no importa.',
      ],
      twoSmall: [
        'Dos jugadas pequeñas',
        'Dos jugadas voltean una sola ficha, pero una regala una esquina. Juega la otra.',
        '{square} voltea una ficha y deja a Zafiro solo {replies} respuestas.',
      ],
      both: [
        'Ahora tú',
        'Voltea tan poco como puedas, y no regales ninguna esquina.',
        '{square} voltea una sola ficha y no toca ninguna esquina. Juega así para ganar a Fácil.',
      ],
      remember: 'Voltea poco hasta que el tablero esté casi lleno.',
    },
    'quiet-moves': {
      loud: [
        'Fichas expuestas',
        'Una ficha que volteas queda expuesta si toca una casilla vacía, aun en diagonal. {square} expone cuatro y deja {replies} respuestas.',
      ],
      quiet: [
        'Voltea por dentro',
        'En el mismo tablero, {square} voltea dos fichas interiores, sin casillas vacías al lado. Esta jugada tranquila deja solo {replies} respuestas.',
      ],
      plain: [
        'La jugada tranquila',
        'Voltea un único zafiro que quede rodeado de fichas por sus ocho lados.',
        '{square} voltea solo la ficha del medio, así que no expone nada. El rubí nuevo no cuenta: toda jugada añade uno.',
      ],
      hollow: [
        'Muy adentro',
        'Busca la jugada que no expone nada.',
        '{square} voltea una ficha interior, y Zafiro solo tiene {replies} respuestas.',
      ],
      twoInside: [
        'Dónde, no cuántas',
        'Aquí la jugada tranquila voltea dos fichas, ambas interiores. Encuéntrala.',
        'Dos fichas interiores son mejores que una exterior. {square} deja solo {replies} respuestas.',
      ],
      threeInside: [
        'Ahora tú',
        'Sigue las líneas de cada punto. ¿Qué jugada no expone nada?',
        '{square} voltea tres fichas, y ninguna toca una casilla vacía.',
      ],
      remember: 'Voltea fichas de dentro, no de fuera.',
    },
    'few-replies': {
      many: [
        'Mira una jugada más allá',
        'Antes de jugar, imagina el tablero y cuenta desde dónde podría Zafiro atrapar un rubí. Tras {square} hay {replies} respuestas.',
      ],
      one: [
        'Déjalo sin opciones',
        'En el mismo tablero, {square} deja una sola respuesta. Eso vale aún más que ser tranquila: a Zafiro pronto se le acaban las buenas.',
      ],
      plain: [
        'Deja una respuesta',
        'Los rubíes alejados de los demás son fáciles de atrapar. Quédate cerca, y deja una sola respuesta.',
        'Tras {square}, tus rubíes se apiñan en el borde y a Zafiro le queda una jugada.',
      ],
      sameFlips: [
        'Igual de pequeñas',
        'Tres jugadas voltean una ficha cada una. ¿Cuál deja solo dos respuestas?',
        '{square} mantiene juntos tus rubíes y deja {replies} respuestas.',
      ],
      moreFlips: [
        'Quítale sus armas',
        'Zafiro necesita sus fichas para atrapar. Voltea las dos que están entre tus rubíes, y dejarás solo cinco respuestas.',
        '{square} voltea dos zafiros que podían atrapar tus rubíes. Quedan solo {replies} respuestas.',
      ],
      squeeze: [
        'Fuerza un error',
        'Jugar a la derecha daría a Zafiro más rubíes que atrapar. Busca en otro lado una jugada que deje solo dos respuestas.',
        'Tras {square}, Zafiro debe jugar g2 o g8. Luego atrapas esa ficha y tomas la esquina de al lado.',
      ],
      remember: 'Antes de jugar, cuenta las respuestas que dejas.',
    },
    edges: {
      attack: [
        'Ataques por el borde',
        'Una ficha del borde solo se atrapa a lo largo de ese borde. Aquí ataca el zafiro de h3: si Zafiro juega h7, pierdes tres rubíes.',
      ],
      strikeFirst: [
        'Adelántate',
        'Salva tus tres rubíes del borde volteando al atacante. Una casilla de riesgo vale si ningún zafiro puede atraparte allí.',
        '{square} toca una esquina vacía, pero en ese borde ya no queda zafiro que lo atrape.',
      ],
      findAttack: [
        'Descubre el ataque',
        'Piensa qué jugaría Zafiro ahora. ¿Qué borde está amenazado, y cómo lo salvas?',
        'Zafiro iba a jugar f8, pero {square} voltea antes al atacante de c8.',
      ],
      wedge: [
        'La cuña',
        'En un borde, dos zafiros que ya estaban no atrapan al rubí que entra entre ellos. {square} es una cuña así, y luego te da h1.',
      ],
      findWedge: [
        'Mete una cuña',
        'Busca en un borde un hueco de una casilla entre zafiros, y juega ahí.',
        'Zafiro no puede voltear la cuña de {square}, y luego tomas la esquina h1.',
      ],
      secondWedge: [
        'Gana una esquina',
        'Aún no puedes tomar una esquina. Busca la jugada que te da una en tu próximo turno.',
        '{square} es una cuña. Responda lo que responda Zafiro, puedes tomar h8.',
      ],
      remember: 'Mira la respuesta en el borde, y busca un hueco.',
    },
    'safe-pieces': {
      fromCorner: [
        'Apóyate en tu esquina',
        'Las fichas seguras contarán al final, pase lo que pase. Tienes h8, así que {square} asegura toda una línea de rubíes.',
      ],
      inwards: [
        'Seguras hacia dentro',
        '{square} une el borde inferior. Ahora g7 también es segura, porque en cada línea tiene al lado un rubí seguro.',
      ],
      plain: [
        'Crece desde la esquina',
        'Los rubíes marcados son seguros. Busca la jugada que añade cuatro más.',
        '{square} une el borde derecho a tu esquina. Esos rubíes son tuyos para siempre.',
      ],
      join: [
        'Cierra el hueco',
        'Busca la jugada que une más rubíes a tu esquina.',
        '{square} une cuatro rubíes más a h8.',
      ],
      unmarked: [
        'Sin marcas',
        'Busca tus esquinas y sigue sus bordes. ¿Qué jugada añade fichas seguras?',
        '{square} prolonga tu línea segura desde la esquina, por el borde de arriba.',
      ],
      most: [
        'Cuantas más, mejor',
        'Tres jugadas añaden fichas seguras. ¿Cuál añade más?',
        '{square} añade cinco fichas seguras. Las otras, solo una.',
      ],
      remember: 'Si tienes una esquina, crece por sus bordes.',
    },
    'last-move': {
      regions: [
        'Zonas',
        'Las casillas vacías que se tocan, aun en diagonal, forman una zona. Quien juega el último en ella suele conservar lo que voltea.',
      ],
      even: ['Par: acaba Zafiro', 'Empiezas la zona de dos en {square}, y Zafiro la acaba. Pierdes {own}–{other}.'],
      odd: [
        'Impar: acabas tú',
        'Empieza en la zona de una, y Zafiro tendrá que abrir la otra. Juegas el último en ambas y ganas {own}–{other}.',
      ],
      plain: [
        'Elige la zona',
        'Cada número es el tamaño de una zona. Juega en la impar.',
        'Zafiro tiene que abrir la zona par, y también allí acabas tú. Ganas {own}–{other}.',
      ],
      threeSquares: [
        'Tres también es impar',
        'Cuenta las casillas vacías de cada zona. Elige aquella en la que puedes empezar y acabar.',
        'Empiezas y acabas en la zona de tres, y ganas {own}–{other}.',
      ],
      twoWays: [
        'Una esquina tentadora',
        'Podrías tomar ya una esquina. Piensa antes quién jugaría el último en su zona.',
        'Solo quedan zonas pares: acabas tú en ambas, y h8 es tuya igualmente. Ganas {own}–{other}.',
      ],
      unmarked: [
        'Ahora tú',
        'Dos jugadas se parecen mucho, y solo una gana. ¿Cuál?',
        '{square} entra en la zona de tres, y allí acabas tú. Ganas {own}–{other}.',
      ],
      remember: 'Hacia el final, juega primero en las zonas impares.',
    },
    counting: {
      greedy: [
        'Cuenta la respuesta',
        'Ganas 34–28 y quedan dos casillas. {square} voltea {flips}, pero la respuesta voltea las {back} marcadas, y pierdes {own}–{other}.',
      ],
      counted: [
        'Las tuyas menos las suyas',
        '{square} voltea solo {flips}, pero la respuesta apenas {back}. Zafiro voltea una más que tú y no cuatro, así que ganas {own}–{other}.',
      ],
      plain: [
        'Prueba las dos de cabeza',
        'En cada jugada, cuenta lo que volteas y resta lo que voltea la respuesta. Juega la que gana.',
        'Volteas {flips}, y la respuesta voltea {back}. Ganas {own}–{other}.',
      ],
      sameEdge: [
        'Empate, y quedan dos',
        'Tu jugada cambia lo que Zafiro puede atrapar. Cuenta los dos caminos, y gana.',
        'Volteas {flips}, y la respuesta solo {back}. Ganas {own}–{other}.',
      ],
      noRule: [
        '¿Grande o pequeña?',
        'Al final del todo, una jugada grande puede ser la buena. Cuenta y gana.',
        'Volteas {flips}, y la respuesta solo {back}. Ganas {own}–{other}.',
      ],
      threeSquares: [
        'Tres casillas',
        'Ahora calcula tu jugada, la respuesta y tu última jugada. ¿Qué comienzo gana?',
        '{square} guarda f2 para el final, cuando voltea seis. Ganas {own}–{other}.',
      ],
      remember: 'Cuenta lo que volteas y resta la respuesta.',
    },
    exceptions: {
      ownDiagonal: [
        'Un riesgo que funciona',
        '{square} toca una esquina vacía, pero vuelve roja la gran diagonal. Sin zafiros en ella, no hay respuesta en esa esquina.',
      ],
      takeDiagonal: [
        'Rompe la regla',
        'Zafiro amenaza h1 por la diagonal. Impídelo, aunque sea con una casilla de riesgo.',
        '{square} vuelve roja la diagonal, así que Zafiro no llega ni a h1 ni a a8.',
      ],
      wait: [
        'La esquina puede esperar',
        'Tú puedes tomar h8 y Zafiro no, así que juegas antes {square}. La esquina queda para tu última jugada, y ganas {own}–{other}.',
      ],
      keepCorner: [
        '¿Qué no puede esperar?',
        'Zafiro podría quitarte una de tus dos casillas, pero no la otra. Juega primero la urgente.',
        'Zafiro nunca pudo jugar a1, así que te llevas las dos. Ganas {own}–{other}.',
      ],
      giveCorner: [
        'Regala una esquina',
        'Zafiro se lleva h8 de todos modos. Ofrécela ya, y quédate con la última jugada de esa zona.',
        'Zafiro toma h8, pero tú acabas en esa zona y ganas {own}–{other}.',
      ],
      decide: [
        '¿Regla o excepción?',
        'Calcula la respuesta de Zafiro a cada jugada tuya. ¿Cuál gana?',
        'Esta vez no hay excepción: {square} es una esquina, y además una zona de una. Ganas {own}–{other}.',
      ],
      remember: 'Las reglas sugieren. La respuesta decide.',
    },
    openings: {
      three: [
        'Tres formas de empezar',
        'Las primeras jugadas de una partida son su apertura. Tus cuatro primeras opciones son simétricas, y cada una deja tres respuestas.',
      ],
      centre: [
        'Lucha por el centro',
        'Los buenos jugadores voltean una ficha central cada vez y se mantienen juntos. Estas cinco jugadas se llaman el Tigre.',
      ],
      diagonal: [
        'La apertura Diagonal',
        'Zafiro ha respondido f6. Busca la jugada que deja solo dos respuestas.',
        '{square} es la jugada habitual. Voltea una ficha central y mantiene juntos tus rubíes.',
      ],
      parallel: [
        'La apertura Paralela',
        'Zafiro ha respondido f4. Parte esa fila en dos: voltea su ficha del medio, y nada más.',
        '{square} es la jugada habitual. Separa los zafiros y toma el centro.',
      ],
      perpendicular: [
        'La Perpendicular',
        'Zafiro ha respondido d6. Cuatro jugadas voltean una de las cuatro fichas centrales, y una no: evítala.',
        '{square} conserva el centro. Las fichas centrales pronto quedan dentro, y dan a Zafiro pocas respuestas.',
      ],
      tiger: [
        'Juega el Tigre',
        'Has jugado c3, y Zafiro ha recuperado d4. Voltéala otra vez.',
        'Eso es el Tigre, un buen comienzo contra cualquiera. Desde aquí, mira las esquinas y las respuestas antes de jugar.',
      ],
      remember: 'Empieza por el centro, de ficha en ficha.',
    },
  },
  answers: {
    targetMissed:
      '{square} atrapa por la flecha, así que {target} sigue azul. Busca un punto que deje {target} entre él y un rubí.',
    fewerFlips: {
      one: '{square} voltea solo {count} ficha. Busca un punto que atrape en dos direcciones.',
      other: '{square} voltea solo {count} fichas. Busca un punto que atrape en dos direcciones.',
    },
    extraFlips: '{square} voltea además una segunda ficha. Busca una jugada que voltee solo una.',
    cornerMissed: '{square} deja la esquina vacía, y quizá no haya otra ocasión. Tómala mientras puedas.',
    cornerOffered: 'Tras {square}, Zafiro toma la esquina {corner} y se la queda para siempre.',
    besideCorner: '{square} toca la esquina vacía {corner}. Zafiro podría atraparlo más tarde para llegar a ella.',
    manyFlips: '{square} voltea {flips} fichas y deja a Zafiro {replies} respuestas. Busca una jugada más pequeña.',
    piecesExposed: {
      one: '{square} expone {count} ficha y deja a Zafiro {replies} respuestas. Voltea solo fichas que no toquen casillas vacías.',
      other:
        '{square} expone {count} fichas y deja a Zafiro {replies} respuestas. Voltea solo fichas que no toquen casillas vacías.',
    },
    manyReplies: '{square} deja a Zafiro {replies} respuestas. Otra jugada deja menos.',
    edgeLost: 'Zafiro responde {reply} y voltea {lost} de tus fichas del borde. Voltea antes al atacante.',
    gapMissed: '{square} deja el hueco abierto, y Zafiro podría llenarlo antes. Juega entre los dos zafiros.',
    noneSafe: '{square} no añade fichas seguras. Mira los bordes que salen de una esquina tuya.',
    fewerSafe: {
      one: '{square} añade solo {count} ficha segura. Otra jugada añade más.',
      other: '{square} añade solo {count} fichas seguras. Otra jugada añade más.',
    },
    evenRegion: '{square} abre una zona par, así que allí acaba Zafiro. Pierdes {own}–{other}.',
    miscounted: 'Volteas {flips}, y la respuesta voltea {back}. No basta: pierdes {own}–{other}.',
    gameLost: 'Tras {square}, Zafiro juega {reply} y ya no remontas. Pierdes {own}–{other}.',
    centreLeft: '{square} voltea una ficha exterior y deja a Zafiro las centrales. Quédate más cerca del centro.',
  },
  marks: {
    flipped: 'Volteada',
    target: 'Objetivo',
    corner: 'Esquina',
    cornerAtRisk: 'Esquina en riesgo',
    risky: 'Riesgo',
    safe: 'Segura',
    ownMove: 'Tu única jugada',
    gap: 'El hueco',
    diagonal: 'La diagonal',
  },
};
