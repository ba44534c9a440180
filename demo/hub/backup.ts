import { localDate } from '../../src/runtime/dates.js';
import { downloadFile } from '../../src/runtime/download.js';
import { localWallet, ReversiGame } from '../reversi.js';
import { find } from '../shared/find.js';
import { askForLastingStorage } from '../shared/lasting-storage.js';
import { text } from '../texts/index.js';

/** What `importSave` takes. A larger file, such as a film picked by mistake, is refused unread. */
const LIMIT_BYTES = 50_000_000;

let game: ReversiGame | undefined;
let isSaving = true;
let roundsImported = 0;

/** The hub shows no game, so an unseen one reaches the saves. It is on the page in order to tell if storage fails. */
async function unseenGame(): Promise<ReversiGame> {
  if (!game) {
    game = new ReversiGame();
    game.style.display = 'none';
    game.addEventListener('reversi-error', ({ detail }) => (isSaving &&= detail.code !== 'storage-failed'));
    game.addEventListener('reversi-import', ({ detail }) => (roundsImported = detail.rounds));
    document.body.append(game);
  }
  await game.ready;
  return game;
}

async function backUp(): Promise<string> {
  const save = await (await unseenGame()).exportSave();
  if (!isSaving) return text('notSaving');
  downloadFile(`reversi-backup-${localDate(new Date())}.json`, 'application/json', save);
  return text('backedUp');
}

async function restore(file: File): Promise<string> {
  if (file.size > LIMIT_BYTES) return text('badBackup');
  const save = await file.text().catch(() => '');
  if (!(await (await unseenGame()).importSave(save, { coins: true }))) return text('badBackup');
  if (!isSaving) return text('notSaving');
  askForLastingStorage();
  const coins = text('restoredCoins', { count: await localWallet.balance() });
  return `${roundsImported ? text('restored', { count: roundsImported }) : text('restoredNone')} ${coins}`;
}

export function offerBackup(): void {
  const picker = find('#backup-file', HTMLInputElement);
  const status = find('#backup-outcome', HTMLElement);

  async function report(work: Promise<string>): Promise<void> {
    status.textContent = '';
    status.textContent = await work;
    status.scrollIntoView({ block: 'nearest' });
  }

  find('#back-up', HTMLButtonElement).addEventListener('click', () => void report(backUp()));
  find('#restore', HTMLButtonElement).addEventListener('click', () => picker.click());
  picker.addEventListener('change', () => {
    const file = picker.files?.item(0);
    // Emptied, so that picking the same file again counts.
    picker.value = '';
    if (file) void report(restore(file));
  });
}
