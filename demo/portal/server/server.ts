import { createServer, type IncomingMessage, type Server } from 'node:http';
import { text } from 'node:stream/consumers';
import { Account, PRICES } from './account.js';
import { checkResult, PRIZES } from './results.js';
import { SAVE_LIMIT, type Reply } from './saves.js';

const JSON_LIMIT = 10_000;

type Body = Record<string, unknown>;

/** The page's files, by path. */
export type Files = Map<string, { type: string; body: string }>;

function readText(request: IncomingMessage, limit: number): Promise<string> {
  if (!(Number(request.headers['content-length']) <= limit)) throw new RangeError('The request is too large.');
  return text(request);
}

async function readJson(request: IncomingMessage): Promise<Body> {
  // Another site's form cannot send this type.
  if (request.headers['content-type'] !== 'application/json') throw new RangeError('Send JSON.');
  return JSON.parse(await readText(request, JSON_LIMIT)) as Body;
}

/** The portal's server. It keeps everything in memory. */
export function createPortal(files: Files): Server {
  const accounts = new Map(['fox', 'owl'].map((name) => [name, new Account()]));
  /** The ids and seeds of the rounds that have been counted, for any account. */
  const counted = new Set<string | number>();

  function count(account: Account, body: Body): void {
    const result = checkResult(body);
    if (counted.has(result.roundId) || counted.has(result.roundSeed)) return;
    counted.add(result.roundId).add(result.roundSeed);
    account.award(result);
  }

  const actions = new Map<string, (account: Account, body: Body) => unknown>([
    ['status', () => ({ prices: PRICES, prizes: PRIZES })],
    ['spend', (account, { amount, reason, id }) => account.spend(Number(amount), String(reason), String(id))],
    ['refund', (account, { id }) => account.refund(String(id))],
    ['result', count],
  ]);

  async function respond(request: IncomingMessage): Promise<Reply> {
    const [path] = (request.url ?? '').split('?');
    const file = files.get(path);
    if (file) return { status: 200, ...file };
    // A real portal takes the account from its login, never from the address.
    const [, area, name, action] = path.split('/');
    const [account, act] = [accounts.get(name), actions.get(action)];
    if (account && area === 'saves' && request.method === 'GET') return account.save.get();
    if (account && area === 'saves' && request.method === 'PUT') {
      return account.save.put(await readText(request, SAVE_LIMIT), request.headers);
    }
    if (!account || !act) return { status: 404, body: 'Not found.' };
    const answer = act(account, await readJson(request));
    const body = JSON.stringify({ answer, balance: account.balance, wins: account.wins });
    return { status: 200, type: 'application/json', body };
  }

  return createServer((request, response) => {
    void respond(request)
      .catch((error: unknown): Reply => ({ status: 400, body: (error as Error).message }))
      .then(({ status, type = 'text/plain', etag, body }) => {
        response.writeHead(status, { 'content-type': `${type}; charset=utf-8`, ...(etag && { etag }) }).end(body);
      });
  });
}
