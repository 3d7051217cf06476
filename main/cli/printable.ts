/** Every control character but those that lay text out: the tab, and a line's end as LF or as CR LF. */
const controls = /(?![\t\n]|\r\n)\p{Cc}/gu;

/**
 * Spells out the characters that a terminal would obey instead of showing, so ESC becomes the six letters `\u001b`.
 * That is JSON's own spelling, so JSON stays valid and means the same.
 */
export function printable(text: string): string {
  return text.replace(controls, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
