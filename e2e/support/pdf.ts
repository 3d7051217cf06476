import { extractText, getDocumentProxy } from 'unpdf';

/** Each page's text on one line, and the paper's width and height in whole points. */
export async function readPdf(bytes: ArrayLike<number>): Promise<{ pages: string[]; size: number[] }> {
  const pdf = await getDocumentProxy(Uint8Array.from(bytes));
  const { text } = await extractText(pdf);
  const size = (await pdf.getPage(1)).view.slice(2).map(Math.floor);
  await pdf.destroy();
  return { pages: text.map((page) => page.replace(/\s+/g, ' ')), size };
}
