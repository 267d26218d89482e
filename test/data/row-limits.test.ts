import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { refuseOversized } from '../../main/data/row-limits';
import { LIMITS } from '../../shared/limits';

const check = (...texts: string[]) =>
  refuseOversized(
    { name: '', place: '', size: 0, chunks: () => Readable.from(texts.map((text) => Buffer.from(text))) },
    'table',
  );

it('counts a table’s rows, not its lines, against the limit', async () => {
  const chunks = ['ID,Code\r\n\r\n1,"a\n"', '"b\n"""\n2,5" disk\n', '3,x\n'.repeat(LIMITS.logRows - 2)];
  await expect(check(...chunks)).resolves.toBeUndefined();
  await expect(check(...chunks, '4')).rejects.toThrow(/2 million rows/);
});
