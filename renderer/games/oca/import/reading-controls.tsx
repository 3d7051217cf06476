import { Select, Toggle, type Option } from '#renderer/kit/fields.tsx';
import { t } from '#renderer/kit/session.ts';
import type { ImportPreview } from '#shared/games/oca/channels.ts';
import { roles, type Draft } from '#shared/games/oca/packs/draft-schema.ts';
import type { ReadChoices } from '#shared/text/read-choices.ts';
import { say, sayRole } from '../messages';

type Choose = (changes: ReadChoices) => void;

const separators = { comma: ',', semicolon: ';', tab: '\t', bar: '|', dash: ' - ', colon: ':', equals: '=' };

const encodings = {
  'utf-8': 'UTF-8',
  'utf-16': 'UTF-16',
  'windows-1252': 'Windows (1252)',
  macintosh: 'Mac (Roman)',
  cp850: 'DOS (850)',
  'iso-8859-15': 'ISO 8859-15',
  'windows-1250': 'Windows (1250)',
  'windows-1251': 'Windows (1251)',
};

/** Adds `value` to the options if it is missing, as it may be when a command-line flag chose it. */
function including(options: Option<string | undefined>[], value: string | undefined): Option<string | undefined>[] {
  return options.some((option) => option.value === value) ? options : [...options, { value, label: value ?? '' }];
}

function Columns({ table: { columns }, choose }: { table: NonNullable<Draft['table']>; choose: Choose }) {
  const options = roles.map((role) => ({ value: role, label: sayRole(role) }));
  return (
    <>
      <h3>{t(say('columns'))}</h3>
      {columns.map(({ name, sample, role }, index) => (
        <Select
          key={index}
          label={say('column', { name })}
          hint={sample || undefined}
          value={role}
          options={options}
          onChange={(chosen) => choose({ columns: columns.map((column) => column.role).with(index, chosen) })}
        />
      ))}
    </>
  );
}

interface Props {
  readonly preview: ImportPreview;
  readonly choices: ReadChoices;
  readonly choose: Choose;
}

/** The controls for how the file is read, limited to those that apply to its kind. */
export function ReadingControls({ preview: { draft, isText }, choices, choose }: Props) {
  const { format, sheets, table } = draft;
  const separator = choices.separator ?? table?.separator ?? undefined;
  const separatorOptions = [
    ...(format === 'list' || choices.separator !== undefined
      ? [{ value: undefined, label: say(format === 'list' ? 'noSeparator' : 'automatic') }]
      : []),
    ...Object.entries(separators).map(([name, value]) => ({ value, label: say('separatorName', { name }) })),
  ];
  const encodingOptions = Object.entries(encodings).map(([value, label]) => ({ value, label }));
  return (
    <>
      {(isText || table) && <h3>{t(say('howRead'))}</h3>}
      {sheets && sheets.names.length > 1 && (
        <Select
          label={say('sheet')}
          value={sheets.chosen}
          options={sheets.names.map((name) => ({ value: name, label: name }))}
          onChange={(sheet) => choose({ sheet })}
        />
      )}
      {isText && ['table', 'anki', 'list'].includes(format) && (
        <Select
          label={say('separator')}
          value={separator}
          options={including(separatorOptions, separator)}
          onChange={(chosen) => choose({ separator: chosen })}
        />
      )}
      {isText && (
        <Select
          label={say('encoding')}
          value={choices.encoding}
          options={including([{ value: undefined, label: say('automatic') }, ...encodingOptions], choices.encoding)}
          onChange={(encoding) => choose({ encoding })}
        />
      )}
      {table && table.firstRows.length > 0 && (
        <Select
          label={say('header')}
          value={table.header}
          options={[
            { value: 0, label: say('noHeader') },
            ...table.firstRows.map((row) => ({ value: row.line, label: say('headerRow', row) })),
          ]}
          onChange={(header) => choose({ header })}
        />
      )}
      {table?.markup && (
        <Toggle
          label={say('markup')}
          value={table.markup === 'html'}
          onChange={(html) => choose({ markup: html ? 'html' : 'text' })}
        />
      )}
      {table && <Columns table={table} choose={choose} />}
    </>
  );
}
