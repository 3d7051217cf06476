import JSZip from 'jszip';
import { Readable } from 'node:stream';
import { Refused } from '#shared/result.ts';
import { megabyte } from '#shared/text/decode.ts';
import { say } from '#shared/text/messages.ts';
import type { RawFile } from '#shared/text/user-file.ts';

/** The XML of an office file, by each part's path. */
export type Parts = ReadonlyMap<string, string>;

export const maxInflatedBytes = 32 * megabyte;

/** The parts that hold or describe text. Pictures, charts, comments and the like are never unpacked. */
const textParts =
  /^(?:\[Content_Types\]\.xml|_rels\/\.rels|content\.xml|xl\/(?:worksheets\/)?[^/]+\.xml|word\/[^/]+\.xml|(?:xl|word)\/_rels\/[^/]+\.rels)$/;

/** Throws `Refused` as soon as the parts pass the limit, whatever sizes the zip itself claims for them. */
export async function unzip({ name, bytes }: RawFile): Promise<Parts> {
  const zip = await JSZip.loadAsync(bytes);
  const parts = new Map<string, string>();
  let total = 0;
  for (const entry of zip.file(textParts)) {
    const chunks: Buffer[] = [];
    for await (const chunk of new Readable().wrap(entry.nodeStream())) {
      total += chunk.length;
      if (total > maxInflatedBytes) {
        throw new Refused(say('fileInflates', { file: name, megabytes: maxInflatedBytes / megabyte }));
      }
      chunks.push(chunk);
    }
    parts.set(entry.name, Buffer.concat(chunks).toString());
  }
  return parts;
}

/** Zips the size-checked parts again, for libraries that accept only a zip and set no limit on what they unpack. */
export function zipped(parts: Parts): Promise<ArrayBuffer> {
  const zip = new JSZip();
  parts.forEach((xml, path) => zip.file(path, Buffer.from(xml)));
  return zip.generateAsync({ type: 'arraybuffer' });
}
