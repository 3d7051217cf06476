import { readdir, readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { contentTypes, pagePolicy } from '#shared/protocol/page.ts';

const compress = promisify(gzip);

/** Reads the guest's page into memory, and gives what answers requests for it. No request ever names a path on disk. */
export async function loadPage(folder: string): Promise<(request: IncomingMessage, response: ServerResponse) => void> {
  const load = async (name: string) => {
    const plain = await readFile(join(folder, name));
    const type = contentTypes[extname(name)] ?? 'application/octet-stream';
    return [name === 'index.html' ? '/' : `/${name}`, { type, plain, packed: await compress(plain) }] as const;
  };
  const files = new Map<string, Awaited<ReturnType<typeof load>>[1]>(
    await Promise.all((await readdir(folder)).map(load)),
  );

  return ({ method = '', url = '', headers }, response) => {
    const [path = ''] = url.split('?');
    const file = files.get(path);
    if (!file || !['GET', 'HEAD'].includes(method)) {
      response.writeHead(file ? 405 : 404).end();
      return;
    }
    const packed = /\bgzip\b/.test(String(headers['accept-encoding']));
    const body = packed ? file.packed : file.plain;
    response.writeHead(200, {
      'Content-Type': file.type,
      'Content-Length': body.length,
      ...(packed && { 'Content-Encoding': 'gzip' }),
      Vary: 'Accept-Encoding',
      // The build puts a hash in the name of every file but the page and its entry, whose names are fixed.
      'Cache-Control': /-[A-Z0-9]{8}\./.test(path) ? 'max-age=31536000, immutable' : 'no-store',
      'Content-Security-Policy': `${pagePolicy}; connect-src ws://${headers.host}`,
      'X-Content-Type-Options': 'nosniff',
      'Referrer-Policy': 'same-origin',
    });
    response.end(body);
  };
}
