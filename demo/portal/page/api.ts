import type { Prices, Prizes } from '../../reversi.js';

/** What comes with every answer of the server. */
export interface Standing {
  balance: number;
  wins: { mode: string; score: [number, number] }[];
}

interface Answers {
  status: { prices: Prices; prizes: Prizes };
  spend: boolean;
  refund: undefined;
  result: undefined;
  download: { text: string; version: number };
  upload: boolean;
}

type Reply<Action extends keyof Answers> = Standing & { answer: Answers[Action] };

/** The server has understood, and says no. Asking again would not help. */
export class Refusal extends Error {}

/** Stands in for a login. */
export const account = new URLSearchParams(location.search).get('account') === 'owl' ? 'owl' : 'fox';

export const listeners = new Set<(standing: Standing) => void>();

export async function call<Action extends keyof Answers>(action: Action, body: object = {}): Promise<Reply<Action>> {
  const response = await fetch(`/api/${account}/${action}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (response.status === 400) throw new Refusal(await response.text());
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const reply = (await response.json()) as Reply<Action>;
  for (const listener of listeners) listener(reply);
  return reply;
}
