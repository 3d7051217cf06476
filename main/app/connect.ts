import type { App } from './app';
import { appHandlers } from './app-handlers';
import { Connection, type ConnectionOptions } from './connection';
import { libraryHandlers } from './library-handlers';
import { matchHandlers } from './match-handlers';
import { playHandlers } from './play-handlers';
import { playerHandlers } from './player-handlers';

type ByName<Given extends unknown[]> = Readonly<Record<string, (request: never, ...given: Given) => unknown>>;

const forPlay: ByName<[Connection]> = playHandlers;
const forApp: ByName<[App, Connection]> = { ...appHandlers, ...matchHandlers, ...libraryHandlers, ...playerHandlers };

/** Opens a connection to the app, with a handler behind every channel. `app.disconnect` closes it. */
export function connect(app: App, options: ConnectionOptions): Connection {
  const handle = (name: string, request: never, connection: Connection) => {
    const [play, own] = [forPlay[name], forApp[name]];
    const games = app.deps.services.find(({ handlers }) => handlers?.[name])?.handlers?.[name];
    if (play) {
      return play(request, connection);
    }
    if (!own && !games) {
      throw new Error(`Nothing handles the channel ${name}`);
    }
    return own ? own(request, app, connection) : games?.(request, app.contextFor(connection));
  };
  const connection = new Connection({ ...options, handle, logError: app.deps.logError });
  app.connections.add(connection);
  return connection;
}
