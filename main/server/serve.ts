import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { WebSocketServer, type WebSocket } from 'ws';
import { InputError } from '../../shared/errors';
import type { Host } from '../studio/host';
import { PAGE_HEADERS, RENDERER_FOLDER } from '../studio/page';
import { Studio } from '../studio/studio';

const LOOPBACK = '127.0.0.1';
const MOVED = 'The studio is now open in another tab. Reload to use it here.';

export interface StudioServer {
  readonly address: string;
  /** Says whether nothing would be lost by closing now. */
  saveEverything(): Promise<boolean>;
  close(): Promise<void>;
}

/** Every path begins with the token. A cookie would not do: browsers send one to every port of a host. */
export async function serveStudio(host: Host, port: number): Promise<StudioServer> {
  const studio = new Studio(host);
  const prefix = Buffer.from(`/${randomBytes(24).toString('base64url')}/`);
  const files = sirv(RENDERER_FOLDER);
  const sockets = new WebSocketServer({ noServer: true });
  const server = createServer();
  const authority = (): string => `${LOOPBACK}:${(server.address() as AddressInfo).port}`;

  function isAllowed({ url = '', headers }: IncomingMessage): boolean {
    const start = Buffer.from(url).subarray(0, prefix.length);
    const hasToken = start.length === prefix.length && timingSafeEqual(start, prefix);
    const ownHost =
      headers.host === authority() || headers.host === authority().replace(LOOPBACK, 'localhost');
    return hasToken && ownHost && [undefined, `http://${headers.host}`].includes(headers.origin);
  }

  server.on('request', (request, response) => {
    response.setHeaders(new Map(Object.entries(PAGE_HEADERS)));
    if (!isAllowed(request)) {
      response.writeHead(403, { 'Content-Type': 'text/plain; charset=utf-8' });
      response.end('Open the whole address that “clew studio” printed.\n');
      return;
    }
    request.url = request.url?.slice(prefix.length - 1);
    files(request, response);
  });

  let tab: WebSocket | undefined;
  async function connect(socket: WebSocket): Promise<void> {
    const leaving = tab;
    tab = socket;
    // The new tab reads the lesson only after the earlier one has stopped taking edits, and has saved.
    socket.on('error', console.error).pause();
    studio.renderer?.tell('disconnected', { message: MOVED });
    await studio.renderer?.flush();
    leaving?.close(1000, MOVED);
    const renderer = studio.connect({
      send: (message) => socket.send(message),
      listen: (listener) => socket.on('message', (data) => listener(String(data))),
    });
    socket.on('close', renderer.close).resume();
  }

  server.on('upgrade', (request, socket, head) => {
    if (isAllowed(request)) return sockets.handleUpgrade(request, socket, head, connect);
    socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
  });

  await once(server.listen(port, LOOPBACK), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new InputError(`Port ${port} cannot be used (${code}). Choose another with --port.`);
  });

  return {
    address: `http://${authority()}${prefix}`,
    saveEverything: () => studio.saveEverything(),
    async close() {
      await studio.close();
      sockets.clients.forEach((socket) => socket.terminate());
      server.close().closeAllConnections();
    },
  };
}
