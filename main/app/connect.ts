import type { App } from './app';
import { appHandlers } from './app-handlers';
import { Connection, type ConnectionDeps, type ConnectionOptions } from './connection';
import { libraryHandlers } from './library-handlers';
import { matchHandlers } from './match-handlers';
import { playHandlers } from './play-handlers';
import { playerHandlers } from './player-handlers';
import { printHandlers } from './print-handlers';

const ownHandlers: Readonly<Record<string, (request: never, app: App, connection: Connection) => unknown>> = {
  ...appHandlers,
  ...matchHandlers,
  ...libraryHandlers,
  ...playerHandlers,
  ...printHandlers,
};

/** Opens a connection to the app, with its own handlers and any `more`. `app.disconnect` closes it. */
export function connect(app: App, options: ConnectionOptions, more: ConnectionDeps['handlers'] = {}): Connection {
  const own = Object.entries(ownHandlers).map(([name, handle]) => [
    name,
    (request: never) => handle(request, app, connection),
  ]);
  const games = app.deps.services
    .flatMap(({ handlers }) => Object.entries(handlers ?? {}))
    .map(([name, handle]) => [name, (request: never) => handle(request, app.contextFor(connection))]);
  const handlers = { ...playHandlers, ...Object.fromEntries([...own, ...games]), ...more };
  const connection: Connection = new Connection({ ...options, handlers, logError: app.deps.logError });
  app.connections.add(connection);
  return connection;
}
