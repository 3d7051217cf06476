// A save's pictures on their way to another computer. An exported file has them in its header, as `attachments`.
import { parseJson } from '#main/storage/format.ts';
import { attachmentId, readAttachment } from './attachments';
import type { GameRecord } from './game-record';

/** Each picture's `data:` URL, by its id. */
export type Attachments = Record<string, string>;

/** No SVG, which may hold a script or refer to a server. */
const raster = /^data:image\/(?:png|jpeg|gif|webp);base64,[\w+/]+={0,2}$/;

function isPicture(url: unknown, id: string): url is string {
  return typeof url === 'string' && raster.test(url) && attachmentId(url) === id;
}

/**
 * The pictures that a game refers to, from its file's header or else from these data folders, and how many are in
 * neither. Whatever is not a raster picture, or not what its id says, is passed over.
 */
export function gatherAttachments(
  { game, header }: GameRecord,
  homes: readonly string[],
  headerLine = '',
): { found: Attachments; lost: number } {
  const carried: Record<string, unknown> = Object(Object(parseJson(headerLine)).attachments);
  const ids = game.attachments?.(header.setup) ?? [];
  const found = ids.flatMap((id) => {
    const url = [carried[id], ...homes.map((home) => readAttachment(home, id))].find((each) => isPicture(each, id));
    return url === undefined ? [] : [[id, url] as const];
  });
  return { found: Object.fromEntries(found), lost: ids.length - found.length };
}
