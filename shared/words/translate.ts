import { IntlMessageFormat, type Formatters } from 'intl-messageformat';
import { isList, languages, type Language, type Value, type Values } from './message';

/** Makes one value for each list of arguments, and keeps it: an `Intl` formatter costs far more to make than to use. */
function once<Args extends unknown[], T>(make: (...args: Args) => T): (...args: Args) => T {
  const made = new Map<string, T>();
  return (...args) => {
    const key = JSON.stringify(args);
    const value = made.get(key) ?? make(...args);
    made.set(key, value);
    return value;
  };
}

const formatters: Formatters = {
  getNumberFormat: once((locales, options) => new Intl.NumberFormat(locales, options as Intl.NumberFormatOptions)),
  getDateTimeFormat: once((locales, options) => new Intl.DateTimeFormat(locales, options)),
  getPluralRules: once((locales, options) => new Intl.PluralRules(locales, options)),
};

const listFormat = once((language: Language) => new Intl.ListFormat(language));

const compiled: Record<Language, Map<string, IntlMessageFormat>> = { es: new Map(), en: new Map() };

function compile(template: string, language: Language): IntlMessageFormat {
  const format =
    compiled[language].get(template) ??
    new IntlMessageFormat(template, language, undefined, { ignoreTag: true, formatters });
  compiled[language].set(template, format);
  return format;
}

/** A name as it stands inside a sentence. A message offers that form as its value `inSentence`; any other name has one form. */
function inSentence(name: Value): Value {
  if (typeof name !== 'object' || 'seat' in name) {
    return name;
  }
  return isList(name) ? name.map(inSentence) : (name.values.inSentence ?? name);
}

/**
 * The names that a template asks for with their article, as Spanish needs: `{the_player}` is the value `player` inside a
 * sentence ("la máquina"), and `{The_player}` opens one. A name that someone typed stays as typed.
 */
function withArticles(template: string, values: Values, language: Language): [string, string][] {
  return [...template.matchAll(/\{(([Tt])he_(\w+))\}/g)].map(([, placeholder = '', initial, name = '']) => {
    const value = values[name] ?? '';
    const words = translate(inSentence(value), language);
    const opens = initial === 'T' && typeof (isList(value) ? value[0] : value) === 'object';
    return [placeholder, opens ? words.charAt(0).toUpperCase() + words.slice(1) : words];
  });
}

/** Puts a message, or anything that may stand inside one, into words. */
export function translate(value: Value, language: Language): string {
  if (typeof value !== 'object') {
    return typeof value === 'number' ? value.toLocaleString(language) : value;
  }
  if (isList(value)) {
    return listFormat(language).format(value.map((item) => translate(item, language)));
  }
  if ('seat' in value) {
    return String(value.seat + 1);
  }
  const template = value.wording[language];
  if (!/[{']/.test(template)) {
    return template;
  }
  const values = Object.entries(value.values).map(
    ([name, inner]) => [name, typeof inner === 'object' ? translate(inner, language) : inner] as const,
  );
  return String(
    compile(template, language).format(
      Object.fromEntries([...values, ...withArticles(template, value.values, language)]),
    ),
  );
}

/** The first of the system's locales (`en-GB`, `es_AR.UTF-8`) that we speak; else Spanish. */
export function languageFor(locales: readonly (string | undefined)[]): Language {
  const spoken = locales.map((locale) =>
    languages.find((language) => locale?.toLowerCase().split(/[-_.]/)[0] === language),
  );
  return spoken.find((language) => language !== undefined) ?? 'es';
}
