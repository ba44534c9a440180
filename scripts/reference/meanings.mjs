// What the manifest has no place for.

export const ENTRIES = {
  'reversi-elements':
    'Defines the game, board, menu and wallet. Exports their classes, `localWallet`, the engine and every type below.',
  'reversi-elements/board': 'Defines `<reversi-board>` alone.',
  'reversi-elements/lesson': 'Defines `<reversi-lesson>`, the replay, the puzzle and the board.',
  'reversi-elements/replay': 'Defines `<reversi-replay>` and the board.',
  'reversi-elements/puzzle': 'Defines `<reversi-puzzle>` and the board, and exports [`dailyPuzzle`](#daily-puzzle).',
  'reversi-elements/wallet': 'Defines `<coin-wallet>` alone, and exports `localWallet`.',
  'reversi-elements/classes': 'The classes of the main entry’s four tags, defining nothing.',
  'reversi-elements/engine': 'The [rules and levels](#engine). It needs no DOM.',
  'reversi-elements/files': 'Reads and writes [game files](game-files.md). It needs no DOM.',
  'reversi-elements/coach': 'Offers its opponents and screens to tags with `coach`, and exports the [coach](#coach).',
  'reversi-elements/friends': 'Offers [games by link](friends.md) to tags with `link-href`.',
  'reversi-elements/dist/reversi-friends.js':
    'Games by link as a small module. It fetches its screens from the folder `reversi-friends` beside it.',
  'reversi-elements/sync': 'Exports [`keepInSync`](#sync), which keeps a save in step with your server.',
  'reversi-elements/react': 'The main entry, with types for JSX in React 19.',
  'reversi-elements/react-components':
    'A [React component](embedding.md#react) for each tag, with `onMove`, `onEnd` and so on. For React 18 and 19.',
  'reversi-elements/svelte': 'The main entry, with types for templates in Svelte 5.',
  'reversi-elements/vue': 'The main entry, with types for templates in Vue 3.',
  'reversi-elements/locales/*': 'Registers one language, such as `locales/fr`.',
  'reversi-elements/dist/reversi.js': 'The main entry as one module, with Lit inside.',
  'reversi-elements/dist/reversi-article.js': 'The board, replay, puzzle and lesson as one module, with Lit inside.',
  'reversi-elements/dist/reversi-coach.js':
    'The coach as a small module, without the file readers. It fetches the rest from the folder `reversi-coach` beside it.',
  'reversi-elements/dist/reversi-files.js': 'The file readers and writers as one module.',
  'reversi-elements/dist/reversi-sync.js': '`keepInSync` as one module.',
  'reversi-elements/dist/reversi.iife.js':
    'The main entry as a classic script. Its exports are on the global `Reversi`.',
  'reversi-elements/dist/reversi-worker.js': 'The worker alone, for `worker-url`.',
  'reversi-elements/dist/reversi.css': 'Holds each tag’s room until its script has run.',
  'reversi-elements/dist/locales/*.js': 'One language, for a `<script>` of either kind.',
  'reversi-elements/custom-elements.json': 'The custom elements manifest, for editors and other tools.',
  'reversi-elements/package.json': "The package's own description.",
};

export const ERRORS = {
  'bad-attribute':
    'An attribute or property has a value that is not allowed. It counts as absent, except that a board keeps its last good `position`.',
  'bad-argument': 'A method was given a mode, side or square that does not exist. It resolves to false.',
  'bad-lesson': 'A lesson has no `<section>`. The cause is shown under its content.',
  'bad-game': 'A replay’s game cannot be read. The cause is shown in place of the board.',
  'bad-link':
    'A link is cut short or altered, needs a plugin that is not there, or would replace a round that is not saved. The player is told, and nothing changes.',
  'bad-puzzle':
    'A puzzle has no position, or one that is over, too deep or lost, or a solution that is not legal. The cause is shown in place of the board.',
  'bad-save':
    'The text given to `importSave` is no save, is damaged, is of a newer format or is over 50 MB. Nothing changes.',
  'coach-blocked':
    'The tag has `coach`, but the page blocks WebAssembly or the `reversi-coach` Trusted Types policy. Nothing of the coach is offered.',
  'load-failed':
    'A file of the coach’s folder did not arrive. The message names it. Asking for the screen again tries again.',
  'opponent-failed':
    'The opponent, or the search for a hint, threw or answered illegally. The message has the cause. Nothing moves in its place: the status says so, and offers to ask again.',
  'storage-failed': 'Nothing can be saved in this browser or frame. Play goes on in memory.',
  'wallet-failed':
    'The wallet threw, did not answer in time, or answered with the wrong type. Coins owed to the player are tried again later.',
};
