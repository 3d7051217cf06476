/** A picture in someone's file, not yet read. */
export interface FoundPicture {
  /** A `data:` URL, or a path inside the file's zip. */
  readonly source: string;
  /** Its alternative text, which may be empty. */
  readonly description: string;
}

/** The pictures of a table's row. One with no `column` floats over the row, and is in no cell. */
export interface RowPicture extends FoundPicture {
  readonly column?: number;
}

export interface Illustrated {
  readonly text: string;
  readonly pictures: readonly FoundPicture[];
}

/** The whole text of a cell or a line that has a picture and nothing else, so that it is not taken for a blank one. */
export const onlyPicture = '\ufff9';

export const isPictureUrl = (text: string) => /^data:image\//i.test(text);
