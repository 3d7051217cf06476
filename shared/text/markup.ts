import { Parser } from 'htmlparser2';
import { cleaned } from './decode';
import { isPictureUrl, type FoundPicture, type Illustrated } from './picture';

/** The placeholder in a text for an equation that was there, or a picture that the file only links to. */
export const embedded = '\ufffc';

const blocks = 'p div br li ul ol tr td th table tbody thead h1 h2 h3 h4 h5 h6 pre blockquote hr center'.split(' ');
const media = 'img svg math video audio iframe object'.split(' ');
/** Elements whose text is dropped, struck-out text included. */
const hidden = ['style', 'script', 's', 'strike', 'del'];
const inline = 'a b i u em strong span font sup sub code small big mark ins tt var kbd nobr o:p'.split(' ');
const tag = `/?(?:${[...blocks, ...media, ...hidden, ...inline].join('|')})(?:/?>|\\s[^<>=]*(?:=[^<>]*)?>)`;
/** Any other "<" is text, as in "x<y" and "List<String>". */
const strayBracket = new RegExp(`<(?!${tag}|!--)`, 'gi');

const scripts = {
  sup: { plain: '0123456789+-−=()nºoa', small: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿººª', sign: '^' },
  sub: { plain: '0123456789+-−=()', small: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎', sign: '_' },
};

/** Superscript or subscript as plain text, so that 2³ does not become 23. */
export function inScript(text: string, script: keyof typeof scripts): string {
  const { plain, small, sign } = scripts[script];
  const core = text.trim();
  const signs = Array.from(core, (letter) => small[plain.indexOf(letter)]);
  // "1st" and "3er" are raised only for looks.
  if (/^(?:st|nd|rd|th|er|[®™°])$/.test(core)) {
    return text;
  }
  const written = signs.includes(undefined) ? `${sign}${core.length > 1 ? `(${core})` : core}` : signs.join('');
  return text.replace(core, () => written);
}

/** The limit on nesting, since the parser slows down with each open element. */
const deepest = 500;

/** Finds the picture that an `<img>` names among a file's own, and gives its `data:` URL. */
export type PictureFinder = (address: string) => string | undefined;

/**
 * The text that a piece of HTML shows, and the pictures that it carries. Any other media become `embedded`. HTML that
 * nests too deep stays as it is.
 */
export function readHtml(html: string, find?: PictureFinder): Illustrated {
  const pictures: FoundPicture[] = [];
  const open = [{ name: '', text: '', items: 0 }];
  const write = (text: string) => {
    const innermost = open.at(-1);
    if (innermost) {
      innermost.text += text;
    }
  };
  const parser = new Parser({
    ontext: write,
    onopentag(name, { src = '', alt = '' }) {
      const source = name !== 'img' ? undefined : isPictureUrl(src) ? src : find?.(src);
      if (source === undefined) {
        write(media.includes(name) ? embedded : blocks.includes(name) ? ' ' : '');
      } else {
        pictures.push({ source, description: cleaned(alt) });
        write(' ');
      }
      if (open.length > deepest) {
        parser.pause();
      }
      const list = open.at(-1);
      open.push({ name, text: name === 'li' && list?.name === 'ol' ? `${++list.items}. ` : '', items: 0 });
    },
    onclosetag() {
      const { name = '', text = '' } = (open.length > 1 && open.pop()) || {};
      const shown = name === 'sup' || name === 'sub' ? inScript(text, name) : hidden.includes(name) ? '' : text;
      write(blocks.includes(name) ? `${shown} ` : shown);
    },
  });
  parser.end(html.replace(strayBracket, '&lt;'));
  if (open.length > deepest) {
    return { text: html, pictures: [] };
  }
  const shown = cleaned(open.map(({ text }) => text).join(''));
  return { text: shown.replace(/\s+/g, ' ').trim(), pictures };
}

export const plainText = (html: string) => readHtml(html).text;

/** Whether a text has what only HTML would: an element that is closed, a line break, a picture or an entity. */
export function hasMarkup(text: string): boolean {
  return /<\/(?:p|div|span|b|i|u|em|strong|su[pb]|font|code|li|a)>|.<br ?\/?>|<img\s|&(?:[a-z]{2,6}|#x?\w{2,5});/i.test(
    text,
  );
}
