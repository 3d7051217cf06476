import JSZip from 'jszip';
import { Readable } from 'node:stream';
import { Refused } from '#shared/result.ts';
import { megabyte } from '#shared/text/decode.ts';
import { say } from '#shared/text/messages.ts';
import type { RawFile } from '#shared/text/user-file.ts';

/** The XML of an office file, by each part's path. */
export type Parts = ReadonlyMap<string, string>;

export const maxInflatedBytes = 32 * megabyte;

/** The parts that hold or describe text. Pictures, charts, comments and the like are not among them. */
const textParts =
  /^(?:\[Content_Types\]\.xml|_rels\/\.rels|content\.xml|xl\/(?:worksheets\/)?[^/]+\.xml|word\/[^/]+\.xml|(?:xl|word)\/_rels\/[^/]+\.rels)$/;

/** A zip, of which nothing is unpacked until it is asked for. */
export class Zip {
  private inflated = 0;

  private constructor(
    private readonly name: string,
    private readonly zip: JSZip,
  ) {}

  /** Throws `Refused`, as its methods do, if the zip is damaged. */
  static async open({ name, bytes }: RawFile): Promise<Zip> {
    const zip = await JSZip.loadAsync(bytes).catch(() => {
      throw new Refused(say('fileDamaged', { file: name }));
    });
    return new Zip(name, zip);
  }

  paths(pattern: RegExp): string[] {
    return this.zip.file(pattern).map(({ name }) => name);
  }

  /** Null if there is no such entry. It stops once past `maxBytes`, whatever size the zip itself claims. */
  async bytes(path: string, maxBytes: number): Promise<Buffer | null> {
    const entry = this.zip.file(path);
    if (!entry) {
      return null;
    }
    const chunks: Buffer[] = [];
    let length = 0;
    try {
      for await (const chunk of new Readable().wrap(entry.nodeStream())) {
        chunks.push(chunk);
        length += chunk.length;
        if (length > maxBytes) {
          break;
        }
      }
    } catch {
      throw new Refused(say('fileDamaged', { file: this.name }));
    }
    return Buffer.concat(chunks);
  }

  /** Throws `Refused` as soon as all the text that has been asked for passes the limit. */
  async parts(pattern = textParts): Promise<Parts> {
    const parts = new Map<string, string>();
    for (const path of this.paths(pattern)) {
      const bytes = await this.bytes(path, maxInflatedBytes - this.inflated);
      this.inflated += bytes?.length ?? 0;
      if (this.inflated > maxInflatedBytes) {
        throw new Refused(say('fileInflates', { file: this.name, megabytes: maxInflatedBytes / megabyte }));
      }
      parts.set(path, bytes?.toString() ?? '');
    }
    return parts;
  }
}

/** A zip of these parts, in order. Libraries that set no limit on what they unpack are given one of size-checked parts. */
export function zipped(parts: ReadonlyMap<string, string | Uint8Array>, compress = false): Promise<ArrayBuffer> {
  const zip = new JSZip();
  parts.forEach((content, path) => zip.file(path, Buffer.from(content), { createFolders: false }));
  return zip.generateAsync({ type: 'arraybuffer', compression: compress ? 'DEFLATE' : 'STORE' });
}
