// A pack's own file is a zip: first its manifest, and then each picture, named by its id.
import { Refused } from '#shared/result.ts';
import type { RawFile } from '#shared/text/user-file.ts';
import * as z from '#shared/zod.ts';
import { say } from '../../messages';
import { limits, packNameSchema, questionsSchema } from '../../schemas';
import type { Pack, Question } from '../../types';
import type { TextDraft } from '../draft';
import { leftOut } from '../entries';

export const manifestPath = 'recreo-pack.json';
export const pictureFolder = 'pictures/';

const stamp = { format: 'recreo-pack', version: 1 } as const;
const stampSchema = z.object({ format: z.literal(stamp.format), version: z.int().min(1) });
const manifestSchema = z.object({ name: packNameSchema, forgiving: z.boolean(), questions: questionsSchema });

/** By the name of a zip's first entry, since a mail program may have renamed the file. */
export function isPackFile({ bytes }: RawFile): boolean {
  const nameStart = 30;
  return String.fromCharCode(...bytes.subarray(nameStart, nameStart + manifestPath.length)) === manifestPath;
}

export function writeManifest({ name, forgiving, questions }: Pack): string {
  return JSON.stringify({ ...stamp, name, forgiving, questions }, null, 1);
}

function parseManifest(file: string, json: string): z.infer<typeof manifestSchema> {
  const parsed = <Value>(schema: z.ZodType<Value>, value: unknown): Value => {
    const result = schema.safeParse(value);
    if (!result.success) {
      throw new Refused(say('packDamaged', { file, cause: result.error.issues[0]?.path.join('.') || manifestPath }));
    }
    return result.data;
  };
  try {
    const value: unknown = JSON.parse(json);
    if (parsed(stampSchema, value).version > stamp.version) {
      throw new Refused(say('packNewer', { file }));
    }
    return parsed(manifestSchema, value);
  } catch (error) {
    throw error instanceof SyntaxError ? new Refused(say('packDamaged', { file, cause: manifestPath })) : error;
  }
}

/** Whether it can be answered rightly. The schema cannot tell, and the file may have been edited by hand. */
function isSound({ answers, wrong, options, several }: Question): boolean {
  const right = answers.filter((answer) => options?.includes(answer) ?? true);
  const isTickable = right.length === answers.length && right.length <= limits.options;
  return (
    right.length > 0 &&
    (!several || isTickable) &&
    !wrong.some((option) => answers.includes(option)) &&
    new Set(options).size === (options?.length ?? 0)
  );
}

/** The questions as they were written, with their ids. `pictures` are the zip's paths. Throws `Refused`. */
export function readManifest(file: string, json: string, pictures: readonly string[]): TextDraft {
  const { questions: all, ...pack } = parseManifest(file, json);
  const paths = new Map(pictures.map((path) => [path.slice(pictureFolder.length).replace(/\.\w+$/, ''), path]));
  const placed = all.map((question, at) => ({ question, place: { file, line: at + 1, unit: 'item' as const } }));
  const sound = placed.filter(({ question }) => isSound(question));
  // Of the questions that share an id, the first keeps it.
  const owners = new Map(sound.map(({ question }, at) => [question.id, at] as const).toReversed());
  return {
    file,
    format: 'pack',
    pack,
    questions: sound.map(({ question: { id, picture: _picture, ...question } }, at) =>
      id !== undefined && owners.get(id) === at ? { id, ...question } : question,
    ),
    pictures: sound.flatMap(({ question: { picture }, place }, question) =>
      picture
        ? { source: paths.get(picture.id) ?? '', description: picture.description, place, question, standsAlone: true }
        : [],
    ),
    leftOut: placed.flatMap(({ question, place }) =>
      isSound(question) ? [] : leftOut(place, question.text, say('keyNotOffered')).why,
    ),
    fault: null,
    warnings: [],
    doubt: null,
    table: null,
    sheets: null,
  };
}
