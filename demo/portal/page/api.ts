import type { Prices, Prizes } from '../../reversi.js';

/** Comes with every answer of the server. */
export interface AccountState {
  balance: number;
  wins: { mode: string; score: [number, number] }[];
}

interface Answers {
  status: { prices: Prices; prizes: Prizes };
  spend: boolean;
  refund: undefined;
  result: undefined;
}

type Reply<Action extends keyof Answers> = AccountState & { answer: Answers[Action] };

/** The server answered 400, so a retry would not help. */
export class RefusedError extends Error {}

/** Stands in for a login. */
export const account = new URLSearchParams(location.search).get('account') === 'owl' ? 'owl' : 'fox';

export const listeners = new Set<(state: AccountState) => void>();

export async function call<Action extends keyof Answers>(action: Action, body: object = {}): Promise<Reply<Action>> {
  const response = await fetch(`/api/${account}/${action}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (response.status === 400) throw new RefusedError(await response.text());
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const reply = (await response.json()) as Reply<Action>;
  for (const listener of listeners) listener(reply);
  return reply;
}
