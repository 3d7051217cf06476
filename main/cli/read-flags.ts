import { InvalidArgumentError, Option } from 'commander';
import { readChoicesSchema, type ReadChoices } from '#shared/text/read-choices.ts';
import type { Message, PlainKey } from '#shared/words/message.ts';
import { say } from './messages';

/** A flag's parser, which also holds its value to the schema of the choice that it makes. */
function parserOf<Name extends keyof ReadChoices>(name: Name, parse: (text: string) => unknown = String) {
  return (text: string) => {
    const { success, data } = readChoicesSchema.shape[name].safeParse(parse(text));
    if (!success) {
      throw new InvalidArgumentError('');
    }
    return data;
  };
}

/** The flags that settle how a file is read. */
export function readFlags(words: (message: Message) => string): Option[] {
  const option = (flags: string, help: PlainKey<typeof say>) => new Option(flags, words(say(help)));
  const separator = (text: string) => (['tab', '\\t'].includes(text) ? '\t' : text);
  const columns = (text: string) => text.split(',').map((name) => name.trim() || 'ignore');
  return [
    option('--encoding <name>', 'encodingHelp').argParser(parserOf('encoding')),
    option('--sheet <name>', 'sheetHelp').argParser(parserOf('sheet')),
    option('--separator <text>', 'separatorHelp').argParser(parserOf('separator', separator)),
    option('--header <line>', 'headerHelp').argParser(parserOf('header', Number)),
    option('--columns <list>', 'columnsHelp').argParser(parserOf('columns', columns)),
    option('--markup <kind>', 'markupHelp').choices(['html', 'text']),
    option('--skip-faulty', 'skipFaultyHelp'),
  ];
}
