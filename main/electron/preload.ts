import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { dropChannel, pushChannel, type Bridge } from '#shared/bridge.ts';

/** The names in the channel table, put in by the build so that no page waits for zod to load here. */
declare const CHANNEL_NAMES: readonly string[];

let requests = 0;
/** The window's connection outlives a page, so an id also tells which page asked. */
const nextId = () => `${performance.timeOrigin} ${++requests}`;

const ask = CHANNEL_NAMES.map((name) => [name, (request: unknown) => ipcRenderer.invoke(name, request, nextId())]);

contextBridge.exposeInMainWorld('recreo', {
  ask: Object.fromEntries(ask),
  listen(listener) {
    ipcRenderer.on(pushChannel, (_event, json: string) => listener(json));
  },
  // A `File` that the page made up has no path, so only what a person really dropped can be named.
  openDropped: (files) =>
    ipcRenderer.invoke(
      dropChannel,
      files.map((file) => webUtils.getPathForFile(file as File)),
    ),
} satisfies Bridge);
