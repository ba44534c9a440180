/** What comes with every answer of the server. */
export interface Standing {
  balance: number;
  wins: { mode: string; score: [number, number] }[];
}

/** The server has understood, and says no. Asking again would not help. */
export class Refusal extends Error {}

/** Stands in for a login. */
export const account = new URLSearchParams(location.search).get('account') === 'owl' ? 'owl' : 'fox';

export const listeners = new Set<(standing: Standing) => void>();

export async function call<Answer>(action: string, body: object = {}): Promise<Standing & { answer: Answer }> {
  const response = await fetch(`/api/${account}/${action}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (response.status === 400) throw new Refusal(await response.text());
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const reply = (await response.json()) as Standing & { answer: Answer };
  for (const listener of listeners) listener(reply);
  return reply;
}
