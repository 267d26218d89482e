import type { Page } from 'playwright-core';
import type { Bridge, CallName, InputOf, OutputOf, Reply } from '../shared/contract';

/** Makes a call from inside a desktop window, through the preload script, as the studio does. */
export async function callFrom<Name extends CallName>(
  page: Page,
  name: Name,
  input: InputOf<Name>,
): Promise<OutputOf<Name>> {
  const id = crypto.randomUUID();
  const request = JSON.stringify({ t: 'q', i: id, m: 'call', a: [0, name, input] });
  const reply = await page.evaluate(
    ([id, request]) =>
      new Promise<Reply>((resolve) => {
        const { clew } = window as unknown as { clew: Bridge };
        clew.listen((message) => message.includes(id) && resolve(JSON.parse(message).r));
        clew.send(request);
      }),
    [id, request],
  );
  if ('error' in reply) throw new Error(reply.error.message);
  return reply.value as OutputOf<Name>;
}
