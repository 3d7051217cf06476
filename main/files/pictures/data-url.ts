const start = /^data:image\/([\w+.-]+);base64,/i;

export function dataUrlOf(type: 'png' | 'jpeg', bytes: Uint8Array): string {
  return `data:image/${type};base64,${Buffer.from(bytes).toString('base64')}`;
}

/** The bytes of a picture's `data:` URL; null for any other address. */
export function bytesOfUrl(url: string): Uint8Array | null {
  const [prefix] = start.exec(url) ?? [];
  return prefix === undefined ? null : Buffer.from(url.slice(prefix.length), 'base64');
}

/** The type of a stored picture, which is also its file's extension. */
export const typeOfUrl = (url: string) => (start.exec(url)?.[1] === 'jpeg' ? 'jpeg' : 'png');
