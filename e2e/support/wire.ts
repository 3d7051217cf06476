import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

export interface Faults {
  /** What a device sends, or is sent, vanishes, while its socket looks open. */
  lose: 'nothing' | 'requests' | 'replies' | 'everything';
  /** How long the next piece of data is held back. Order is kept, as TCP keeps it. */
  delayMs(): number;
}

/** The network between devices and a room on 127.0.0.1, which a test can slow, deafen and cut. */
export async function openWire(roomPort: number) {
  const sockets = new Set<Socket>();
  const faults: Faults = { lose: 'nothing', delayMs: () => 0 };
  const carry = (from: Socket, to: Socket, what: 'requests' | 'replies') => {
    let queue: Promise<unknown> = Promise.resolve();
    // Once a piece is lost, TCP delivers nothing after it.
    let broken = false;
    sockets.add(from.setNoDelay());
    from.on('error', () => undefined);
    from.on('data', (data) => {
      broken ||= faults.lose === what || faults.lose === 'everything';
      if (!broken) {
        const ms = faults.delayMs();
        const due = ms > 0 && new Promise((resolve) => setTimeout(resolve, ms));
        queue = Promise.all([queue, due]).then(() => to.write(data));
      }
    });
    from.on('close', () => {
      sockets.delete(from);
      void queue.then(() => broken || to.end());
    });
  };
  const server = createServer((device) => {
    const room = connect(roomPort, '127.0.0.1');
    carry(device, room, 'requests');
    carry(room, device, 'replies');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cut = () => sockets.forEach((socket) => socket.destroy());
  return {
    port: server.address().port,
    faults,
    /** Ends every connection. New ones can be made. */
    cut,
    close() {
      server.close();
      cut();
    },
  };
}

export type Wire = Awaited<ReturnType<typeof openWire>>;
