import { resolve } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import type { StudioServer } from '../../server/serve';
import { parseWholeNumber } from '../options';

const ECHO_MS = 500;

function parsePort(text: string): number {
  const port = parseWholeNumber(text);
  if (port > 65_535) throw new InvalidArgumentError('Give a port up to 65535.');
  return port;
}

function stopOnSignal(server: StudioServer): void {
  let busy = false;
  let warned = false;
  async function stop(signal: string): Promise<void> {
    // One Ctrl+C arrives several times, from the terminal and from npm.
    if (busy) return;
    busy = true;
    if ((await server.saveEverything()) || warned || signal !== 'SIGINT') return server.close();
    console.error(
      'Some changes could not be saved. Use “Save lesson as…”, or press Ctrl+C again to lose them.',
    );
    warned = true;
    setTimeout(() => (busy = false), ECHO_MS);
  }
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
}

export function register(clew: Command): void {
  clew
    .command('studio')
    .description('serve the studio to a browser on this computer')
    .argument('[folder]', 'the lesson; the studio reaches no file outside it', '.')
    .option('--port <number>', 'the port, or 0 for any that is free', parsePort, 0)
    .option('--library', 'the folder holds lessons, and the last one used is opened')
    .action(async (given: string, { port, library = false }: { port: number; library?: boolean }) => {
      const { browserHost } = await import('../../server/browser-host');
      const { serveStudio } = await import('../../server/serve');
      const server = await serveStudio(browserHost(resolve(given), library), port);
      stopOnSignal(server);
      console.log(server.address);
      console.error('Open that address in a browser. Press Ctrl+C to stop.');
    });
}
