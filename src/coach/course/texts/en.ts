/**
 * Each step has a title and a text, and an exercise also has the words for a right move. All but a question may quote
 * the figures of their line: see `placeholderValues`.
 */
export const ENGLISH = {
  lang: 'en',
  lessons: {
    rules: {
      aim: [
        'You are Ruby',
        'You place red pieces and Sapphire places blue ones, in turns. Whoever has more at the end wins.',
      ],
      trap: [
        'Trap and flip',
        'Your new ruby, in the gold ring, traps a sapphire between itself and another ruby. The trapped piece flips: it turns red.',
      ],
      firstFlip: [
        'Your turn',
        'Dots mark the squares where you can play. Choose one that traps the ringed sapphire.',
        'It flips. A square is named by the letter above the board and the number beside it: this one is {square}.',
      ],
      diagonal: [
        'Diagonals count too',
        'A line can run across, up and down, or diagonally. Trap the ringed sapphire.',
        '{square} traps it on a diagonal. Every move must flip something, which is why only some squares have dots.',
      ],
      manyLines: [
        'Several at once',
        'A move flips every sapphire that it traps, in every direction. {square} flips two across and one diagonally.',
      ],
      threeAtOnce: [
        'Flip three',
        'One of these moves flips three sapphires. Find it.',
        '{square} flips three. The second move, marked 2, is Sapphire’s: it flips your pieces in just the same way.',
      ],
      pass: [
        'Passing, and the end',
        'Whoever cannot flip must pass, and the game ends when nobody can. Find the move that leaves Sapphire nothing to flip.',
        'Sapphire must pass, so you play the last square too. You win {own}–{other}.',
      ],
      remember: 'Trap a line to flip it. Most pieces at the end wins.',
    },
    'take-corners': {
      corner: [
        'Corners never flip',
        'You have just taken the corner {square}. It can never be trapped, because there is no square behind it.',
      ],
      safe: [
        'A corner protects others',
        'A piece that can never flip is safe. Rubies joined to your corner along the edge of the board are safe too.',
      ],
      plain: [
        'Take the corner',
        'One of your dots is in a corner. Play it.',
        '{square} is yours for good, and so are the two rubies beside it.',
      ],
      alongEdge: [
        'Make four safe',
        'Find the move that gives you four safe pieces.',
        'The corner {square} protects the three rubies below it.',
      ],
      crowded: [
        'A busier board',
        'Look at the four corners before anything else. What do you play?',
        '{square} makes seven pieces safe along the bottom edge.',
      ],
      tempted: [
        'Six, or three?',
        'One move flips six pieces, and another only three. Which move gains something that lasts?',
        '{square} reaches the corner along the diagonal. Other pieces can flip back, but this one stays.',
      ],
      remember: 'Before every move, look at the four corners.',
    },
    'guard-corners': {
      neighbours: [
        'Risky squares',
        'Sapphire can take a corner only by trapping a ruby next to it. So while a corner is empty, its three neighbours are risky.',
      ],
      diagonal: [
        'A stepping stone',
        'You play {square}, diagonally next to an empty corner. Sapphire’s next move, the reply, can trap that ruby and take h1.',
      ],
      alongEdge: [
        'Along the edge too',
        'You play {square}, beside an empty corner. Sapphire’s reply can trap it along the edge and take h1.',
      ],
      plain: [
        'Keep away',
        'Two of your three moves touch no empty corner. Play either.',
        'The triangles mark Sapphire’s possible replies. After {square}, none is in a corner.',
      ],
      fourTraps: [
        'Four bad moves',
        'Four of your five moves give a corner away. Find the fifth.',
        '{square} stays two squares from the corner, so Sapphire has no way in.',
      ],
      greed: [
        'Behind in pieces?',
        'Don’t grab pieces beside a corner. Choose a move that keeps clear of all four.',
        '{square} keeps clear. There is plenty of time to win pieces later.',
      ],
      threat: [
        'Stop a threat',
        'Sapphire is about to take h8 by trapping your ruby from f6. Flip f6 first.',
        '{square} turns f6 red, so Sapphire has nothing on that diagonal to trap with.',
      ],
      remember: 'Keep off the squares next to an empty corner.',
    },
    'fewer-is-better': {
      lead: [
        'A lead that means nothing',
        'You lead 22–7, but with so few sapphires to trap you have only the ringed move. And you may not pass while you have one.',
      ],
      forced: [
        'Out of good moves',
        'You have to play {square}, and Sapphire can take the corner. Your many rubies only give Sapphire more to trap.',
      ],
      small: [
        'Start small',
        'Here {square} flips just one piece. That leaves you plenty of sapphires to trap later, so you keep a choice of moves.',
      ],
      plain: [
        'Flip just one',
        'Find the move that flips only one piece.',
        '{square} flips one piece. With fewer rubies to trap, Sapphire usually has fewer replies too.',
      ],
      again: [
        'The smallest move',
        'You could flip five pieces here. Find the move that flips fewest.',
        '{square} flips one piece. You are behind, and this early that does no harm.',
      ],
      twoSmall: [
        'Two small moves',
        'Two moves flip only one piece, but one of them gives a corner away. Play the other.',
        '{square} flips one piece, and leaves Sapphire just {replies} replies.',
      ],
      both: [
        'On your own',
        'Flip as few pieces as you can, and give no corner away.',
        '{square} flips only one piece and touches no corner. Play like this to beat Easy.',
      ],
      remember: 'Flip few until the board is nearly full.',
    },
    'quiet-moves': {
      loud: [
        'Exposed pieces',
        'A piece that you flip is exposed if it touches an empty square, even diagonally. {square} exposes four, which gives Sapphire {replies} replies.',
      ],
      quiet: [
        'Flip from the inside',
        'On the same board, {square} flips two inside pieces, which touch no empty square. Such a quiet move leaves fewer replies: here {replies}.',
      ],
      plain: [
        'Find the quiet move',
        'Flip a single sapphire that will then have pieces on all eight sides.',
        '{square} flips only the piece in the middle, so it exposes nothing. The new ruby does not count: every move adds one.',
      ],
      hollow: [
        'Deep inside',
        'Find the move that exposes nothing.',
        '{square} flips one inside piece, and Sapphire has only {replies} replies.',
      ],
      twoInside: [
        'Where, not how many',
        'Here the quiet move flips two pieces, both inside. Find it.',
        'Two inside pieces are better than one outside. {square} leaves only {replies} replies.',
      ],
      threeInside: [
        'On your own',
        'Follow each dot along its lines. Which move exposes nothing?',
        '{square} flips three pieces, yet none of them touches an empty square.',
      ],
      remember: 'Flip inside pieces, not outside ones.',
    },
    'few-replies': {
      many: [
        'Look one move ahead',
        'Before you play, picture the new board and count the squares from which Sapphire could trap a ruby. After {square} there are {replies} such replies.',
      ],
      one: [
        'Take the choice away',
        'On the same board, {square} leaves a single reply. That matters even more than being quiet: Sapphire soon runs out of good moves.',
      ],
      plain: [
        'Leave one reply',
        'Rubies far from the others are easy to trap. Keep yours together, and leave only one reply.',
        'After {square}, your rubies are huddled at the edge and Sapphire has one move left.',
      ],
      sameFlips: [
        'Same flips, fewer replies',
        'Three moves flip one piece each. Which of them leaves only two replies?',
        '{square} keeps your rubies together, and leaves {replies} replies.',
      ],
      moreFlips: [
        'Take its tools',
        'Sapphire needs its own pieces to trap with. Flip the two in the middle of your rubies, to leave only five replies.',
        '{square} flips two sapphires that could have trapped your rubies. Only {replies} replies remain.',
      ],
      squeeze: [
        'Force a mistake',
        'A move on the right would give Sapphire new rubies to trap. Find one elsewhere that leaves just two replies.',
        'After {square}, Sapphire must play g2 or g8. You then trap that piece, and take the corner beside it.',
      ],
      remember: 'Before you move, count the replies that you leave.',
    },
    edges: {
      attack: [
        'Attacks along the edge',
        'An edge piece can be trapped only along its edge. Here the sapphire on h3 attacks: if Sapphire plays h7, three rubies flip.',
      ],
      strikeFirst: [
        'Strike first',
        'Save your three edge rubies by flipping their attacker. A risky square is fine if no sapphire can trap you there.',
        '{square} touches an empty corner, but no sapphire is left on that edge to trap it.',
      ],
      findAttack: [
        'Spot the attack',
        'Ask what Sapphire would play next. Which edge is under attack, and how do you save it?',
        'Sapphire was about to play f8, but {square} flips the attacker on c8 first.',
      ],
      wedge: [
        'The wedge',
        'On an edge, two sapphires that were there first cannot trap a ruby between them. {square} is such a wedge, and next it wins you h1.',
      ],
      findWedge: [
        'Drive in a wedge',
        'Find a one-square gap between sapphires on an edge, and play there.',
        'Sapphire cannot flip the wedge on {square}, and next you take the corner h1.',
      ],
      secondWedge: [
        'Win a corner',
        'You cannot take a corner yet. Find the move that wins one on your next turn.',
        '{square} is a wedge. Whatever Sapphire replies, you can take h8.',
      ],
      remember: 'Check the reply along the edge, and look for a gap.',
    },
    'safe-pieces': {
      fromCorner: [
        'Build on your corner',
        'Safe pieces are sure to count at the end. You own h8, so {square} makes a whole line of rubies safe.',
      ],
      inwards: [
        'Safety spreads inwards',
        '{square} joins up the bottom edge. Now g7 is safe too, because each line through it has a safe ruby right beside it.',
      ],
      plain: [
        'Grow from the corner',
        'The ringed rubies are safe. Find the move that adds four more.',
        '{square} joins the right edge to your corner. Those rubies are yours for good.',
      ],
      join: [
        'Close the gap',
        'Find the move that joins more rubies to your corner.',
        '{square} links four more rubies to h8.',
      ],
      unmarked: [
        'Without rings',
        'Find your corners, then follow the edges from them. Which move adds safe pieces?',
        '{square} carries your safe line round the corner and along the top.',
      ],
      most: [
        'The most for good',
        'Three moves add safe pieces. Which adds the most?',
        '{square} adds five safe pieces. The others add only one.',
      ],
      remember: 'Once you own a corner, grow along its edges.',
    },
    'last-move': {
      regions: [
        'Regions',
        'Empty squares that touch, even diagonally, form a region. Whoever plays last in a region usually keeps what that move flips.',
      ],
      even: [
        'Even: Sapphire is last',
        'You start the region of two at {square}, and Sapphire finishes it. You lose {own}–{other}.',
      ],
      odd: [
        'Odd: you are last',
        'Fill the region of one first, and Sapphire has to start the other. You play last in both, and win {own}–{other}.',
      ],
      plain: [
        'Choose the region',
        'Each number is the size of a region. Play in the odd one.',
        'Sapphire has to start the even region, so you play last there too. You win {own}–{other}.',
      ],
      threeSquares: [
        'Three is odd too',
        'Count the empty squares in each region. Choose the one in which you can play both first and last.',
        'You play first and last in the region of three, and win {own}–{other}.',
      ],
      twoWays: [
        'A tempting corner',
        'You could take a corner now. Think first who would play last in its region.',
        'Only even regions are left, so you play last in each and get h8 anyway. You win {own}–{other}.',
      ],
      unmarked: [
        'On your own',
        'Two moves look much alike, and only one wins. Which?',
        '{square} enters the region of three, and you play last there. You win {own}–{other}.',
      ],
      remember: 'Near the end, play in odd regions first.',
    },
    counting: {
      greedy: [
        'Count the reply too',
        'You lead 34–28, with two squares left. {square} flips {flips}, but the reply flips the {back} ringed pieces, and you lose {own}–{other}.',
      ],
      counted: [
        'Yours minus theirs',
        '{square} flips only {flips}, but the reply flips just {back}. Sapphire gains one flip on you instead of four, so you win {own}–{other}.',
      ],
      plain: [
        'Try both in your head',
        'For each move, count your flips and take away those of the reply. Play the one that wins.',
        'You flip {flips}, and the reply flips {back}. You win {own}–{other}.',
      ],
      sameEdge: [
        'Tied, with two to go',
        'Your move changes what Sapphire can trap. Count both ways, and win.',
        'You flip {flips}, and the reply flips only {back}. You win {own}–{other}.',
      ],
      noRule: [
        'Big or small?',
        'At the very end, a big move can be right. Count, and find the win.',
        'You flip {flips}, and the reply flips only {back}. You win {own}–{other}.',
      ],
      threeSquares: [
        'Three squares',
        'Now picture your move, the reply, and your last move. Which start wins?',
        '{square} saves f2 for last, when it flips six. You win {own}–{other}.',
      ],
      remember: 'Count your flips, then take away the reply’s.',
    },
    exceptions: {
      ownDiagonal: [
        'A risky square that works',
        '{square} touches an empty corner, but turns the long diagonal red. With no sapphire on it to trap from, there is no reply in that corner.',
      ],
      takeDiagonal: [
        'Break the rule',
        'Sapphire threatens h1 along the diagonal. Stop that, even if it takes a risky square.',
        '{square} turns the diagonal red, so Sapphire can reach neither h1 nor a8.',
      ],
      wait: [
        'A corner can wait',
        'You could take h8, but Sapphire cannot, so you play {square} first. The corner is still there for your last move, and you win {own}–{other}.',
      ],
      keepCorner: [
        'What cannot wait?',
        'Sapphire could take one of your two squares, but not the other. Play the urgent one first.',
        'Sapphire could never play a1, so you get both squares. You win {own}–{other}.',
      ],
      giveCorner: [
        'Give a corner away',
        'Sapphire gets h8 either way. Offer it at once, and keep the last move of that region for yourself.',
        'Sapphire takes h8, but you play last in that region and win {own}–{other}.',
      ],
      decide: [
        'Rule or exception?',
        'Picture Sapphire’s reply to each of your moves. Which one wins?',
        'No exception this time: {square} is a corner, and a region of one as well. You win {own}–{other}.',
      ],
      remember: 'Rules suggest a move. The reply decides.',
    },
    openings: {
      three: [
        'Three ways to begin',
        'The first moves of a game are its opening. Your four first moves are mirror images, and each allows three replies.',
      ],
      centre: [
        'Fight for the centre',
        'Good players flip one central piece at a time, and stay close together. These five moves are called the Tiger.',
      ],
      diagonal: [
        'The Diagonal opening',
        'Sapphire has replied f6. Find the move that leaves only two replies.',
        '{square} is the usual move. It flips one central piece and keeps your rubies together.',
      ],
      parallel: [
        'The Parallel opening',
        'Sapphire has replied f4. Cut that row in two: flip its middle piece, and nothing else.',
        '{square} is the usual move. It splits the sapphires and takes the centre.',
      ],
      perpendicular: [
        'The Perpendicular opening',
        'Sapphire has replied d6. Four moves flip one of the four central pieces, and one does not: avoid it.',
        '{square} holds on to the centre. Central pieces soon become inside pieces, which give Sapphire few replies.',
      ],
      tiger: [
        'Play the Tiger',
        'You played c3, and Sapphire has flipped d4 back. Flip it again.',
        'That is the Tiger, a sound start against anybody. From here, check the corners and each reply before you move.',
      ],
      remember: 'Start in the centre, one piece at a time.',
    },
  },
  answers: {
    targetMissed:
      '{square} traps along the arrow, so {target} stays blue. Look for a dot with {target} between it and a ruby.',
    fewerFlips: {
      one: '{square} flips only {count} piece. Look for a dot that traps in two directions.',
      other: '{square} flips only {count} pieces. Look for a dot that traps in two directions.',
    },
    extraFlips: '{square} flips a second piece as well. Look for a move that flips only one.',
    cornerMissed: '{square} leaves the corner empty, and the chance may not come again. Take it while you can.',
    cornerOffered: 'After {square}, Sapphire takes the corner {corner} and keeps it for good.',
    besideCorner: '{square} touches the empty corner {corner}. Sapphire may later trap it to get there.',
    manyFlips: '{square} flips {flips} pieces and gives Sapphire {replies} replies. Look for a smaller move.',
    piecesExposed: {
      one: '{square} exposes {count} piece and gives Sapphire {replies} replies. Flip only pieces that touch no empty square.',
      other:
        '{square} exposes {count} pieces and gives Sapphire {replies} replies. Flip only pieces that touch no empty square.',
    },
    manyReplies: '{square} gives Sapphire {replies} replies. Another move leaves fewer.',
    edgeLost: 'Sapphire replies {reply} and flips {lost} of your edge pieces. Flip the attacker before that happens.',
    gapMissed: '{square} leaves the gap open, and Sapphire may fill it first. Play between the two sapphires.',
    noneSafe: '{square} adds no safe piece. Look along the edges that lead from a corner of yours.',
    fewerSafe: {
      one: '{square} adds only {count} safe piece. Another move adds more.',
      other: '{square} adds only {count} safe pieces. Another move adds more.',
    },
    evenRegion: '{square} starts an even region, so Sapphire plays last there. You lose {own}–{other}.',
    miscounted: 'You flip {flips}, and the reply flips {back}. That is not enough: you lose {own}–{other}.',
    gameLost: 'After {square}, Sapphire plays {reply} and you cannot recover. You lose {own}–{other}.',
    centreLeft: '{square} flips an outside piece, and leaves Sapphire its central ones. Stay nearer the middle.',
  },
  marks: {
    flipped: 'Flipped',
    target: 'Flip this',
    corner: 'Corner',
    cornerAtRisk: 'Corner at risk',
    risky: 'Risky',
    safe: 'Safe',
    ownMove: 'Your only move',
    gap: 'The gap',
    diagonal: 'The diagonal',
  },
} as const;
