import { io, type Socket } from 'socket.io-client';
import { itemAt, range } from '#shared/lists.ts';

// The devices of a benchmark's room, in a process of their own, so that their work is not the room's.

export type Order =
  | { readonly type: 'connect'; readonly port: number; readonly count: number; readonly code?: string }
  | { readonly type: 'act'; readonly port: number; readonly device: number; readonly asking: unknown }
  | { readonly type: 'all'; readonly port: number; readonly asking: unknown };

export interface Outcome {
  readonly ms: number;
  /** What the last device was sent. */
  readonly message: readonly unknown[];
}

const byPort = new Map<number, Socket[]>();

/** With a code they join a room, one after another, so that the first ones get its seats. */
async function connect(port: number, count: number, code: string | undefined): Promise<Outcome> {
  const sockets: Socket[] = [];
  for (const number of range(count)) {
    const auth = { secret: String(number).padEnd(32, '#'), code };
    const socket = io(`http://127.0.0.1:${port}`, {
      auth,
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    });
    await new Promise((resolve, reject) => socket.once('connect', () => resolve(null)).once('connect_error', reject));
    await (code && socket.emitWithAck('join', `Device ${number}`));
    sockets.push(socket);
  }
  byPort.set(port, sockets);
  return { ms: 0, message: [] };
}

async function ask(socket: Socket, asking: unknown): Promise<void> {
  const reply = await socket.emitWithAck('ask', asking);
  if (!reply.ok) {
    throw new Error(`Refused: ${reply.reason.key}`);
  }
}

async function act(sockets: readonly Socket[], device: number, asking: unknown): Promise<Outcome> {
  const heard = new Promise<Outcome>((resolve) => {
    let waiting = sockets.length;
    const hear = (...message: unknown[]) => --waiting === 0 && resolve({ ms: performance.now() - began, message });
    sockets.forEach((socket) => socket.once('changed', hear));
  });
  const began = performance.now();
  await ask(itemAt(sockets, device), asking);
  return heard;
}

async function askTogether(sockets: readonly Socket[], asking: unknown): Promise<Outcome> {
  const began = performance.now();
  await Promise.all(sockets.map((socket) => ask(socket, asking)));
  return { ms: performance.now() - began, message: [] };
}

process.on('message', async (order: Order) => {
  const { port } = order;
  const outcome =
    order.type === 'connect'
      ? await connect(port, order.count, order.code)
      : order.type === 'all'
        ? await askTogether(byPort.get(port) ?? [], order.asking)
        : await act(byPort.get(port) ?? [], order.device, order.asking);
  process.send?.(outcome);
});
process.on('disconnect', () => process.exit());
