import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { writeWhole } from '../../main/files/write';
import { fileWith, folderWith } from '../support/files';

vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof import('node:fs/promises')>();
  return { ...real, mkdir: vi.fn(real.mkdir), rename: vi.fn(real.rename) };
});
vi.mock('node:timers/promises', () => ({ setTimeout: async () => {} }));
afterEach(() => void vi.resetAllMocks());

const refusal = Object.assign(new Error(), { code: 'EPERM' });

describe('writing a file', () => {
  it('works in a folder that cannot be made again, as a Windows drive’s root', async () => {
    const path = join(folderWith({}), 'a');
    vi.mocked(mkdir).mockRejectedValue(refusal);
    await writeWhole(path, 'new');
    expect(readFileSync(path, 'utf8')).toBe('new');
  });

  it('waits out a brief lock', async () => {
    const path = fileWith('a', 'old');
    vi.mocked(rename).mockRejectedValueOnce(refusal).mockRejectedValueOnce(refusal);
    await writeWhole(path, 'new');
    expect(readFileSync(path, 'utf8')).toBe('new');
  });

  it('names a lasting refusal, and leaves the folder as it was', async () => {
    const folder = folderWith({ a: 'old' });
    vi.mocked(rename).mockRejectedValue(refusal);
    await expect(writeWhole(join(folder, 'a'), 'new')).rejects.toThrow('permission');
    expect([readdirSync(folder), readFileSync(join(folder, 'a'), 'utf8')]).toEqual([['a'], 'old']);
  });

  it('clears away the drafts of killed processes, and nothing else', async () => {
    const { pid } = spawnSync(process.execPath, ['--version']);
    const kept = [`.clew-${process.ppid}-1.tmp`, 'a.1700000000'];
    const folder = folderWith(Object.fromEntries([`.clew-${pid}-1.tmp`, ...kept].map((name) => [name, ''])));
    await writeWhole(join(folder, 'b'), '');
    expect(readdirSync(folder)).toEqual([...kept, 'b']);
  });

  it.skipIf(process.platform === 'win32')(
    'keeps a link, the permissions, and the last of many writes',
    async () => {
      const path = fileWith('a', 'old');
      chmodSync(path, 0o600);
      symlinkSync(path, `${path}-link`);
      await Promise.all(['x'.repeat(2 ** 22), 'last'].map((text) => writeWhole(`${path}-link`, text)));
      expect(lstatSync(`${path}-link`).isSymbolicLink()).toBe(true);
      expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777]).toEqual(['last', 0o600]);
    },
  );
});
