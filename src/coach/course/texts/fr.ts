// French, model-translated.
import type { CourseTexts } from './types.js';

export const words: CourseTexts = {
  lang: 'fr',
  lessons: {
    rules: {
      aim: [
        'Vous êtes Rubis',
        'Vous posez des pions rouges et Saphir des bleus, à tour de rôle. Celui qui en a le plus à la fin gagne.',
      ],
      trap: [
        'Encadrer et retourner',
        'Votre nouveau rubis, cerclé d’or, encadre un saphir avec un autre rubis. Le pion encadré est retourné\u00a0: il devient rouge.',
      ],
      firstFlip: [
        'À vous',
        'Les points marquent les cases où vous pouvez jouer. Choisissez-en un qui encadre le saphir cerclé.',
        'Retourné. Une case porte la lettre du haut et le chiffre du côté\u00a0: celle-ci est {square}.',
      ],
      diagonal: [
        'En diagonale aussi',
        'Une ligne peut être horizontale, verticale ou diagonale. Encadrez le saphir cerclé.',
        '{square} l’encadre en diagonale. Tout coup doit retourner un pion\u00a0: seules ces cases-là ont un point.',
      ],
      manyLines: [
        'Plusieurs à la fois',
        'Un coup retourne tous les saphirs qu’il encadre, dans chaque direction. {square} en retourne deux en ligne et un en diagonale.',
      ],
      threeAtOnce: [
        'Retournez-en trois',
        'L’un de ces coups retourne trois saphirs. Trouvez-le.',
        '{square} en retourne trois. Le deuxième coup, marqué 2, est celui de Saphir\u00a0: il retourne vos pions de la même façon.',
      ],
      pass: [
        'Passer, et finir',
        'Qui ne peut rien retourner passe\u00a0; si personne ne peut, c’est fini. Trouvez le coup qui oblige Saphir à passer.',
        'Saphir doit passer\u00a0: vous jouez aussi la dernière case. Vous gagnez {own}–{other}.',
      ],
      remember: 'Encadrez pour retourner. Le plus de pions à la fin gagne.',
    },
    'take-corners': {
      corner: [
        'Un coin reste acquis',
        'Vous venez de prendre le coin {square}. On ne pourra jamais l’encadrer, car il n’y a pas de case derrière.',
      ],
      safe: [
        'Un coin protège',
        'Un pion qui ne peut plus être retourné est définitif. Les rubis reliés à votre coin le long du bord le sont aussi.',
      ],
      plain: [
        'Prenez le coin',
        'L’un de vos points est dans un coin. Jouez-y.',
        '{square} est à vous pour de bon, comme les deux rubis d’à côté.',
      ],
      alongEdge: [
        'Quatre définitifs',
        'Trouvez le coup qui vous donne quatre pions définitifs.',
        'Le coin {square} protège les trois rubis en dessous.',
      ],
      crowded: [
        'Un plateau plus chargé',
        'Regardez d’abord les quatre coins. Que jouez-vous\u00a0?',
        '{square} rend sept pions définitifs sur le bord du bas.',
      ],
      tempted: [
        'Six ou trois\u00a0?',
        'Un coup retourne six pions, un autre seulement trois. Quel coup rapporte quelque chose de durable\u00a0?',
        '{square} atteint le coin par la diagonale. Les autres pions peuvent encore changer, pas celui-ci.',
      ],
      remember: 'Avant chaque coup, regardez les quatre coins.',
    },
    'guard-corners': {
      neighbours: [
        'Cases à risque',
        'Saphir ne prend un coin qu’en encadrant un rubis voisin. Tant qu’un coin est vide, ses trois voisines sont donc risquées.',
      ],
      diagonal: [
        'Un tremplin',
        'Vous jouez {square}, en diagonale d’un coin vide. Le coup suivant de Saphir, sa réponse, peut encadrer ce rubis et prendre h1.',
      ],
      alongEdge: [
        'Sur le bord aussi',
        'Vous jouez {square}, à côté d’un coin vide. La réponse de Saphir peut l’encadrer le long du bord et prendre h1.',
      ],
      plain: [
        'Gardez vos distances',
        'Deux de vos trois coups ne touchent aucun coin vide. Jouez l’un des deux.',
        'Les triangles marquent les réponses possibles de Saphir. Après {square}, aucune n’est dans un coin.',
      ],
      fourTraps: [
        'Quatre mauvais coups',
        'Quatre de vos cinq coups offrent un coin. Trouvez le cinquième.',
        '{square} reste à deux cases du coin\u00a0: Saphir ne peut pas y entrer.',
      ],
      greed: [
        'Moins de pions\u00a0?',
        'Ne prenez pas de pions à côté d’un coin. Choisissez un coup à l’écart des quatre.',
        '{square} reste à l’écart. Vous aurez tout le temps de gagner des pions.',
      ],
      threat: [
        'Parez la menace',
        'Saphir va prendre h8 en encadrant votre rubis depuis f6. Retournez f6 avant.',
        '{square} rend f6 rouge\u00a0: Saphir n’a plus rien pour encadrer sur cette diagonale.',
      ],
      remember: 'Évitez les cases voisines d’un coin vide.',
    },
    'fewer-is-better': {
      lead: [
        'Une avance inutile',
        'Vous menez 22–7, mais avec si peu de saphirs il ne vous reste que le coup cerclé. Et qui a un coup ne peut pas passer.',
      ],
      forced: [
        'À court de bons coups',
        'Vous devez jouer {square}, et Saphir peut prendre le coin. Tous vos rubis ne font que lui offrir des cibles.',
      ],
      small: [
        'Commencez petit',
        'Ici, {square} ne retourne qu’un pion. Il vous reste beaucoup de saphirs à encadrer\u00a0: vous gardez le choix.',
      ],
      plain: [
        'Un seul pion',
        'Trouvez le coup qui ne retourne qu’un pion.',
        '{square} retourne un pion. Avec moins de rubis à encadrer, Saphir a souvent moins de réponses.',
      ],
      again: [
        'Le plus petit coup',
        'Vous pourriez retourner cinq pions. Trouvez le coup qui en retourne le moins.',
        '{square} retourne un pion. Vous êtes derrière, et si tôt cela ne nuit pas.',
      ],
      twoSmall: [
        'Deux petits coups',
        'Deux coups ne retournent qu’un pion, mais l’un offre un coin. Jouez l’autre.',
        '{square} retourne un pion et ne laisse que {replies} réponses à Saphir.',
      ],
      both: [
        'Sans aide',
        'Retournez le moins possible, sans offrir de coin.',
        '{square} ne retourne qu’un pion et ne touche aucun coin. Jouez ainsi pour battre Facile.',
      ],
      remember: 'Retournez peu tant que le plateau n’est pas presque plein.',
    },
    'quiet-moves': {
      loud: [
        'Pions exposés',
        'Un pion retourné est exposé s’il touche une case vide, même en diagonale. {square} en expose quatre et laisse {replies} réponses.',
      ],
      quiet: [
        'Retournez à l’intérieur',
        'Sur le même plateau, {square} retourne deux pions intérieurs, sans case vide autour. Ce coup tranquille ne laisse que {replies} réponses.',
      ],
      plain: [
        'Le coup tranquille',
        'Retournez un seul saphir, qui aura ensuite des pions sur ses huit côtés.',
        '{square} ne retourne que le pion du milieu\u00a0: il n’expose rien. Le nouveau rubis ne compte pas, car tout coup en ajoute un.',
      ],
      hollow: [
        'Bien à l’intérieur',
        'Trouvez le coup qui n’expose rien.',
        '{square} retourne un pion intérieur, et Saphir n’a que {replies} réponses.',
      ],
      twoInside: [
        'Où, pas combien',
        'Ici, le coup tranquille retourne deux pions, tous deux à l’intérieur. Trouvez-le.',
        'Deux pions intérieurs valent mieux qu’un extérieur. {square} ne laisse que {replies} réponses.',
      ],
      threeInside: [
        'Sans aide',
        'Suivez les lignes de chaque point. Quel coup n’expose rien\u00a0?',
        '{square} retourne trois pions, mais aucun ne touche de case vide.',
      ],
      remember: 'Retournez les pions intérieurs, pas les extérieurs.',
    },
    'few-replies': {
      many: [
        'Un coup d’avance',
        'Avant de jouer, imaginez le plateau et comptez d’où Saphir pourrait encadrer un rubis. Après {square}, cela fait {replies} réponses.',
      ],
      one: [
        'Ôtez-lui le choix',
        'Sur le même plateau, {square} ne laisse qu’une réponse. Cela vaut encore mieux qu’un coup tranquille\u00a0: Saphir manquera vite de bons coups.',
      ],
      plain: [
        'Une seule réponse',
        'Les rubis éloignés des autres sont faciles à encadrer. Restez groupé, et ne laissez qu’une réponse.',
        'Après {square}, vos rubis sont serrés contre le bord et Saphir n’a plus qu’un coup.',
      ],
      sameFlips: [
        'Aussi petit, mais mieux',
        'Trois coups retournent chacun un pion. Lequel ne laisse que deux réponses\u00a0?',
        '{square} garde vos rubis groupés et laisse {replies} réponses.',
      ],
      moreFlips: [
        'Ôtez-lui ses appuis',
        'Saphir a besoin de ses pions pour encadrer. Retournez les deux qui sont parmi vos rubis\u00a0: il restera cinq réponses.',
        '{square} retourne deux saphirs qui pouvaient encadrer vos rubis. Il ne reste que {replies} réponses.',
      ],
      squeeze: [
        'Forcez une faute',
        'Jouer à droite offrirait de nouveaux rubis à Saphir. Trouvez ailleurs un coup qui ne laisse que deux réponses.',
        'Après {square}, Saphir doit jouer g2 ou g8. Vous encadrez alors ce pion et prenez le coin voisin.',
      ],
      remember: 'Avant de jouer, comptez les réponses que vous laissez.',
    },
    edges: {
      attack: [
        'Attaques sur le bord',
        'Un pion de bord ne s’encadre que le long de son bord. Ici, h3 attaque\u00a0: si Saphir joue h7, trois rubis sont retournés.',
      ],
      strikeFirst: [
        'Frappez le premier',
        'Sauvez vos trois rubis du bord en retournant l’attaquant. Une case à risque convient si aucun saphir ne peut vous y encadrer.',
        '{square} touche un coin vide, mais il ne reste aucun saphir sur ce bord pour l’encadrer.',
      ],
      findAttack: [
        'Repérez l’attaque',
        'Demandez-vous ce que jouerait Saphir. Quel bord est attaqué, et comment le sauver\u00a0?',
        'Saphir allait jouer f8, mais {square} retourne d’abord l’attaquant en c8.',
      ],
      wedge: [
        'L’insertion',
        'Sur un bord, deux saphirs déjà posés n’encadrent pas le rubis qui vient entre eux. {square} est une telle insertion, qui vous donne ensuite h1.',
      ],
      findWedge: [
        'Insérez-vous',
        'Trouvez sur un bord un trou d’une case entre des saphirs, et jouez-y.',
        'Saphir ne peut pas retourner {square}, et vous prenez ensuite le coin h1.',
      ],
      secondWedge: [
        'Gagnez un coin',
        'Vous ne pouvez pas encore prendre de coin. Trouvez le coup qui en gagne un au tour suivant.',
        '{square} est une insertion. Quoi que réponde Saphir, vous pouvez prendre h8.',
      ],
      remember: 'Vérifiez la réponse sur le bord, et cherchez un trou.',
    },
    'safe-pieces': {
      fromCorner: [
        'Bâtissez sur votre coin',
        'Les pions définitifs compteront à coup sûr. Vous avez h8\u00a0: {square} rend donc toute une ligne de rubis définitive.',
      ],
      inwards: [
        'Vers l’intérieur',
        '{square} relie le bord du bas. Du coup g7 est définitif aussi\u00a0: sur chaque ligne, il a un rubis définitif pour voisin.',
      ],
      plain: [
        'Partez du coin',
        'Les rubis cerclés sont définitifs. Trouvez le coup qui en ajoute quatre.',
        '{square} relie le bord droit à votre coin. Ces rubis sont à vous pour de bon.',
      ],
      join: [
        'Comblez le trou',
        'Trouvez le coup qui relie d’autres rubis à votre coin.',
        '{square} relie quatre rubis de plus à h8.',
      ],
      unmarked: [
        'Sans cercles',
        'Repérez vos coins, puis suivez leurs bords. Quel coup ajoute des pions définitifs\u00a0?',
        '{square} prolonge votre ligne définitive au-delà du coin, sur le bord du haut.',
      ],
      most: [
        'Le plus possible',
        'Trois coups ajoutent des pions définitifs. Lequel en ajoute le plus\u00a0?',
        '{square} ajoute cinq pions définitifs. Les autres, un seul.',
      ],
      remember: 'Quand vous avez un coin, étendez-vous sur ses bords.',
    },
    'last-move': {
      regions: [
        'Les zones',
        'Les cases vides qui se touchent, même en diagonale, forment une zone. Qui y joue en dernier garde souvent ce que ce coup retourne.',
      ],
      even: [
        'Paire\u00a0: Saphir finit',
        'Vous entamez la zone de deux en {square}, et Saphir la termine. Vous perdez {own}–{other}.',
      ],
      odd: [
        'Impaire\u00a0: vous finissez',
        'Commencez par la zone d’une case, et Saphir doit ouvrir l’autre. Vous finissez dans les deux et gagnez {own}–{other}.',
      ],
      plain: [
        'Choisissez la zone',
        'Chaque nombre est la taille d’une zone. Jouez dans la zone impaire.',
        'Saphir doit ouvrir la zone paire\u00a0: vous y finissez aussi. Vous gagnez {own}–{other}.',
      ],
      threeSquares: [
        'Trois est impair aussi',
        'Comptez les cases vides de chaque zone. Choisissez celle où vous jouerez en premier et en dernier.',
        'Vous ouvrez et fermez la zone de trois, et gagnez {own}–{other}.',
      ],
      twoWays: [
        'Un coin tentant',
        'Vous pourriez prendre un coin. Voyez d’abord qui jouerait en dernier dans sa zone.',
        'Il ne reste que des zones paires\u00a0: vous finissez chacune, et avez h8 quand même. Vous gagnez {own}–{other}.',
      ],
      unmarked: [
        'Sans aide',
        'Deux coups se ressemblent, et un seul gagne. Lequel\u00a0?',
        '{square} entre dans la zone de trois, et vous y finissez. Vous gagnez {own}–{other}.',
      ],
      remember: 'Vers la fin, jouez d’abord dans les zones impaires.',
    },
    counting: {
      greedy: [
        'Comptez aussi la réponse',
        'Vous menez 34–28, à deux cases de la fin. {square} retourne {flips} pions, mais la réponse les {back} cerclés, et vous perdez {own}–{other}.',
      ],
      counted: [
        'Les vôtres moins les siens',
        '{square} n’en retourne que {flips}, mais la réponse seulement {back}. Saphir en retourne un de plus, et non quatre\u00a0: vous gagnez {own}–{other}.',
      ],
      plain: [
        'Essayez les deux de tête',
        'Pour chaque coup, comptez vos pions retournés et ôtez ceux de la réponse. Jouez celui qui gagne.',
        'Vous en retournez {flips}, et la réponse {back}. Vous gagnez {own}–{other}.',
      ],
      sameEdge: [
        'Égalité, deux cases',
        'Votre coup change ce que Saphir peut encadrer. Comptez les deux suites, et gagnez.',
        'Vous en retournez {flips}, et la réponse seulement {back}. Vous gagnez {own}–{other}.',
      ],
      noRule: [
        'Gros ou petit\u00a0?',
        'Tout à la fin, un gros coup peut être le bon. Comptez, et trouvez le gain.',
        'Vous en retournez {flips}, et la réponse seulement {back}. Vous gagnez {own}–{other}.',
      ],
      threeSquares: [
        'Trois cases',
        'Prévoyez votre coup, la réponse, puis votre dernier coup. Quel début gagne\u00a0?',
        '{square} garde f2 pour la fin, où il retourne six pions. Vous gagnez {own}–{other}.',
      ],
      remember: 'Comptez vos pions retournés, puis ôtez la réponse.',
    },
    exceptions: {
      ownDiagonal: [
        'Un risque qui paie',
        '{square} touche un coin vide, mais rend la grande diagonale rouge. Sans saphir dessus, il n’y a pas de réponse dans ce coin.',
      ],
      takeDiagonal: [
        'Enfreignez la règle',
        'Saphir menace h1 par la diagonale. Empêchez-le, même par une case à risque.',
        '{square} rend la diagonale rouge\u00a0: Saphir n’atteint ni h1 ni a8.',
      ],
      wait: [
        'Un coin peut attendre',
        'Vous pouvez prendre h8, pas Saphir\u00a0: jouez donc d’abord {square}. Le coin attend votre dernier coup, et vous gagnez {own}–{other}.',
      ],
      keepCorner: [
        'Qu’est-ce qui presse\u00a0?',
        'Saphir pourrait vous prendre l’une de vos deux cases, mais pas l’autre. Jouez d’abord la plus urgente.',
        'Saphir n’a jamais pu jouer a1\u00a0: vous avez les deux cases. Vous gagnez {own}–{other}.',
      ],
      giveCorner: [
        'Offrez un coin',
        'Saphir aura h8 de toute façon. Offrez-le tout de suite, et gardez le dernier coup de cette zone.',
        'Saphir prend h8, mais vous finissez dans cette zone et gagnez {own}–{other}.',
      ],
      decide: [
        'Règle ou exception\u00a0?',
        'Prévoyez la réponse de Saphir à chacun de vos coups. Lequel gagne\u00a0?',
        'Pas d’exception cette fois\u00a0: {square} est un coin, et une zone d’une case. Vous gagnez {own}–{other}.',
      ],
      remember: 'Les règles proposent. La réponse décide.',
    },
    openings: {
      three: [
        'Trois façons de débuter',
        'Les premiers coups d’une partie sont son ouverture. Vos quatre premiers coups sont symétriques, et chacun laisse trois réponses.',
      ],
      centre: [
        'Disputez le centre',
        'Les bons joueurs retournent un pion central à la fois et restent groupés. Ces cinq coups s’appellent le Tigre.',
      ],
      diagonal: [
        'L’ouverture Diagonale',
        'Saphir a répondu f6. Trouvez le coup qui ne laisse que deux réponses.',
        '{square} est le coup habituel. Il retourne un pion central et garde vos rubis groupés.',
      ],
      parallel: [
        'L’ouverture Parallèle',
        'Saphir a répondu f4. Coupez cette rangée en deux\u00a0: retournez son pion du milieu, et rien d’autre.',
        '{square} est le coup habituel. Il sépare les saphirs et prend le centre.',
      ],
      perpendicular: [
        'La Perpendiculaire',
        'Saphir a répondu d6. Quatre coups retournent l’un des quatre pions centraux, un seul non\u00a0: évitez-le.',
        '{square} tient le centre. Les pions centraux deviennent vite intérieurs, et laissent peu de réponses à Saphir.',
      ],
      tiger: [
        'Jouez le Tigre',
        'Vous avez joué c3, et Saphir a repris d4. Retournez-le encore.',
        'Voilà le Tigre, un début solide contre tous. Ensuite, vérifiez les coins et les réponses avant chaque coup.',
      ],
      remember: 'Commencez au centre, un pion à la fois.',
    },
  },
  answers: {
    targetMissed:
      '{square} encadre le long de la flèche, donc {target} reste bleu. Cherchez un point qui place {target} entre lui et un rubis.',
    fewerFlips: {
      one: '{square} ne retourne que {count} pion. Cherchez un point qui encadre dans deux directions.',
      other: '{square} ne retourne que {count} pions. Cherchez un point qui encadre dans deux directions.',
    },
    extraFlips: '{square} retourne aussi un second pion. Cherchez un coup qui n’en retourne qu’un.',
    cornerMissed: '{square} laisse le coin vide, et l’occasion peut ne pas revenir. Prenez-le tant que vous pouvez.',
    cornerOffered: 'Après {square}, Saphir prend le coin {corner} et le garde pour de bon.',
    besideCorner: '{square} touche le coin vide {corner}. Saphir pourrait l’encadrer plus tard pour y arriver.',
    manyFlips: '{square} retourne {flips} pions et laisse {replies} réponses à Saphir. Cherchez un coup plus petit.',
    piecesExposed: {
      one: '{square} expose {count} pion et laisse {replies} réponses à Saphir. Ne retournez que des pions sans case vide autour.',
      other:
        '{square} expose {count} pions et laisse {replies} réponses à Saphir. Ne retournez que des pions sans case vide autour.',
    },
    manyReplies: '{square} laisse {replies} réponses à Saphir. Un autre coup en laisse moins.',
    edgeLost: 'Saphir répond {reply} et retourne {lost} de vos pions de bord. Retournez l’attaquant avant.',
    gapMissed: '{square} laisse le trou ouvert, et Saphir pourrait le combler. Jouez entre les deux saphirs.',
    noneSafe: '{square} n’ajoute aucun pion définitif. Suivez les bords qui partent de l’un de vos coins.',
    fewerSafe: {
      one: '{square} n’ajoute que {count} pion définitif. Un autre coup en ajoute plus.',
      other: '{square} n’ajoute que {count} pions définitifs. Un autre coup en ajoute plus.',
    },
    evenRegion: '{square} ouvre une zone paire\u00a0: Saphir y joue en dernier. Vous perdez {own}–{other}.',
    miscounted: 'Vous en retournez {flips}, et la réponse {back}. Cela ne suffit pas\u00a0: vous perdez {own}–{other}.',
    gameLost: 'Après {square}, Saphir joue {reply} et vous ne revenez plus. Vous perdez {own}–{other}.',
    centreLeft:
      '{square} retourne un pion extérieur et laisse à Saphir ses pions centraux. Restez plus près du milieu.',
  },
  marks: {
    flipped: 'Retourné',
    target: 'Cible',
    corner: 'Coin',
    cornerAtRisk: 'Coin en danger',
    risky: 'Risqué',
    safe: 'Définitif',
    ownMove: 'Votre seul coup',
    gap: 'Le trou',
    diagonal: 'La diagonale',
  },
};
