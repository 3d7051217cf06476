export const languages = ['es', 'en'] as const;
export type Language = (typeof languages)[number];

/** One ICU template for each language, so that a missing translation is a type error. */
export type Wording = Readonly<Record<Language, string>>;

/** Stands for whoever sits at a seat. Rules know no names; the match fills them in. */
export interface SeatRef {
  readonly seat: number;
}

/** A list is written as "a, b and c". Text is never read as a template, so users' words stay as typed. */
export type Value = string | number | Message | SeatRef | readonly Value[];
export type Values = Readonly<Record<string, Value>>;

/** Something to say, in no language yet. It carries its wording, so any process can put it into words. */
export interface Message<Key extends string = string> {
  readonly key: Key;
  readonly wording: Wording;
  readonly values: Values;
}

type Opposite<Flag> = Flag extends true ? false : true;

/** In an ICU template each brace, opening or closing, goes from plain text into a placeholder or back. */
type IsTextAfter<Part, IsText> = Part extends `${string}}${infer Rest}` ? IsTextAfter<Rest, Opposite<IsText>> : IsText;

/** `count` for `count, plural, …}`, and `player` for `the_player}`. */
type NameAtStart<Rest> = Rest extends `${infer Inside}}${string}`
  ? Inside extends `${infer Name},${string}`
    ? Name
    : Inside extends `${'the' | 'The'}_${infer Name}`
      ? Name
      : Inside
  : never;

/** The names of the values that a template needs. */
type NamesIn<Template, IsText = true, Found = never> = Template extends `${infer Before}{${infer Rest}`
  ? IsTextAfter<Before, IsText> extends true
    ? NamesIn<Rest, false, Found | NameAtStart<Rest>>
    : NamesIn<Rest, true, Found>
  : Found;

type ValuesFor<Names> = [Names] extends [never] ? [values?: Values] : [values: Values & Record<Names & string, Value>];

export interface Say<Catalog extends Record<keyof Catalog, Wording>> {
  /** Leaving out a value that the wording needs is a type error. */
  <Key extends keyof Catalog & string>(key: Key, ...values: ValuesFor<NamesIn<Catalog[Key][Language]>>): Message<Key>;
  readonly catalog: Catalog;
}

/** The keys of a catalog whose messages need no values. */
export type PlainKey<Of extends { readonly catalog: Record<string, Wording> }> = {
  [Key in keyof Of['catalog'] & string]: [NamesIn<Of['catalog'][Key][Language]>] extends [never] ? Key : never;
}[keyof Of['catalog'] & string];

/** Turns a catalog into the function that makes its messages. Catalogs live in files named `*messages.ts`. */
export function messages<const Catalog extends Record<keyof Catalog, Wording>>(catalog: Catalog): Say<Catalog> {
  const say = <Key extends keyof Catalog & string>(key: Key, values: Values = {}) => ({
    key,
    wording: catalog[key],
    values,
  });
  return Object.assign(say, { catalog });
}

export function isList(value: Value): value is readonly Value[] {
  return Array.isArray(value);
}

/** The same message with every seat reference, at any depth, replaced by that seat's name. */
export function withNames(message: Message, nameOf: (seat: number) => Value): Message {
  const named = (value: Value): Value => {
    if (typeof value !== 'object') {
      return value;
    }
    if (isList(value)) {
      return value.map(named);
    }
    return 'seat' in value ? nameOf(value.seat) : withNames(value, nameOf);
  };
  const values = Object.entries(message.values).map(([name, value]) => [name, named(value)] as const);
  return { ...message, values: Object.fromEntries(values) };
}
