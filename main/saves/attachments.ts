// An attachment is a picture that packs and saves refer to by its id. It is stored once, as content: a `data:` URL.
import { hashOf, readContent, writeContent } from './content';

export function attachmentId(url: string): string {
  return hashOf(JSON.stringify(url));
}

/** Resolves to its id once it is on disk. */
export async function storeAttachment(home: string, url: string): Promise<string> {
  const id = attachmentId(url);
  await writeContent(home, new Map([[id, JSON.stringify(url)]]));
  return id;
}

/** Null if it is lost, or if the id is that of other content. */
export function readAttachment(home: string, id: string): string | null {
  const json = readContent([home], id);
  return json?.startsWith('"data:image/') ? JSON.parse(json) : null;
}
