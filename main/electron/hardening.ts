import { app, protocol, session } from 'electron';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { contentTypes, pagePolicy } from '#shared/protocol/page.ts';

const scheme = 'recreo';
const origin = `${scheme}://app`;
export const pageUrl = `${origin}/index.html`;

/** What must be settled before Electron is ready. */
export function hardenApp(): void {
  protocol.registerSchemesAsPrivileged([{ scheme, privileges: { standard: true, secure: true, codeCache: true } }]);
  // Chromium's own services bypass the session's request filter, so every host name is made to fail.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('session-created', (created) => {
    // The spell checker would fetch its dictionaries.
    created.setSpellCheckerEnabled(false);
    created.setSpellCheckerLanguages([]);
  });
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
    contents.on('will-frame-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
}

/** Serves the page from one flat folder, and refuses it every permission, download and other address. */
export function hardenSession(pageFolder: string): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !url.startsWith(`${origin}/`) && !/^(data|blob):/.test(url) }),
  );
  protocol.handle(scheme, async ({ url }) => {
    const name = /^\/([\w-]+\.\w+)$/.exec(new URL(url).pathname)?.[1] ?? '';
    const type = contentTypes[extname(name)];
    const body = type && (await readFile(join(pageFolder, name)).catch(() => null));
    if (!type || !body) {
      return new Response(null, { status: 404 });
    }
    const headers = {
      'Content-Type': type,
      'Content-Security-Policy': pagePolicy,
      'X-Content-Type-Options': 'nosniff',
    };
    return new Response(body, { headers });
  });
}
