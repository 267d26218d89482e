import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { app, net, protocol, session, type WebPreferences } from 'electron';
import { APP_ROOT } from '../files/app-root';
import { PAGE_HEADERS, RENDERER_FOLDER } from '../studio/page';

const SCHEME = 'clew';
export const STUDIO_URL = `${SCHEME}://studio/`;

export const SAFE_PREFERENCES: WebPreferences = {
  preload: join(APP_ROOT, 'out/preload/preload.cjs'),
  contextIsolation: true,
  sandbox: true,
  nodeIntegration: false,
  webviewTag: false,
  spellcheck: false,
  // Compiled code is kept from the first launch on, and not only once a script has been run often.
  v8CacheOptions: 'bypassHeatCheck',
  // Autosave runs on a timer, which must keep its pace in a hidden window.
  backgroundThrottling: false,
};

/** Must run before the app is ready. */
export function lockDownApp(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  // Looking for a proxy is a network request.
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-frame-navigate', (event) => {
      if (event.url !== STUDIO_URL) event.preventDefault();
    });
  });
}

async function serveRenderer({ url }: Request): Promise<Response> {
  // The parser has removed every “..”, and nothing is decoded after it.
  const { pathname } = new URL(url);
  const file = pathToFileURL(join(RENDERER_FOLDER, pathname === '/' ? 'index.html' : pathname));
  const found = await net.fetch(file.href).catch(() => undefined);
  if (!found) return new Response(null, { status: 404 });
  return new Response(found.body, { headers: { ...Object.fromEntries(found.headers), ...PAGE_HEADERS } });
}

export function lockDownSession(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // The spell checker would download its dictionaries, even while it is off.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);
  const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'];
  defaultSession.webRequest.onBeforeRequest({ urls }, (_, answer) => answer({ cancel: true }));
  protocol.handle(SCHEME, serveRenderer);
}
