import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { firstLine } from '../../scripts/windows';
import { scratchFolder } from '../support/cli';
import { connectTo } from '../support/studio';
import { ROOT } from '../support/tasks';

describe.runIf(process.platform === 'linux')('npm start', () => {
  it('says in one line that there is no display, and serves the same first lesson', async () => {
    const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '', CLEW_LIBRARY: `${scratchFolder()}/new` };
    const child = spawn(process.execPath, ['--import', 'tsx', 'scripts/start.ts'], { cwd: ROOT, env });
    onTestFinished(() => void child.kill());
    const messages = text(child.stderr);
    const { call, socket } = await connectTo(await firstLine(child, child.stdout));
    expect(await call('start', {})).toMatchObject({
      host: 'browser',
      firstLaunch: true,
      lesson: { lastTask: '18' },
    });

    socket.close();
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(await messages).toMatch(
      /^There is no display, so the studio is served to your browser instead.\n/,
    );
  });
});
