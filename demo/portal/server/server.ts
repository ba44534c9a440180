import { createServer, type IncomingMessage, type Server } from 'node:http';
import { json } from 'node:stream/consumers';
import { Account, PRICES } from './account.js';
import { checkResult, PRIZES } from './results.js';

/** A save is at most 5 MB, and grows a little as JSON. */
const BODY_LIMIT = 8_000_000;

type Body = Record<string, unknown>;

/** By path: the type and the text of each file of the page. */
export type Files = Map<string, [type: string, text: string]>;

async function readBody(request: IncomingMessage): Promise<Body> {
  // Another site's form cannot send this type.
  if (request.headers['content-type'] !== 'application/json') throw new RangeError('Send JSON.');
  if (!(Number(request.headers['content-length']) <= BODY_LIMIT)) throw new RangeError('The request is too large.');
  return (await json(request)) as Body;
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
    ['download', (account) => account.save],
    ['upload', (account, { text, version }) => account.store(String(text), Number(version))],
  ]);

  async function respond(request: IncomingMessage): Promise<[status: number, type: string, text: string]> {
    const [path] = (request.url ?? '').split('?');
    const file = files.get(path);
    if (file) return [200, ...file];
    // A real portal takes the account from its login, never from the address.
    const [, , name, action] = path.split('/');
    const [account, act] = [accounts.get(name), actions.get(action)];
    if (!account || !act) return [404, 'text/plain', 'Not found.'];
    try {
      const answer = act(account, await readBody(request));
      return [200, 'application/json', JSON.stringify({ answer, balance: account.balance, wins: account.wins })];
    } catch (error) {
      return [400, 'text/plain', (error as Error).message];
    }
  }

  return createServer((request, response) => {
    void respond(request).then(([status, type, text]) => {
      response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(text);
    });
  });
}
