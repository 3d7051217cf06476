import { useLayoutEffect, useState } from 'preact/hooks';
import { ask } from '#renderer/kit/bridge.ts';
import type { ImportPreview } from '#shared/games/oca/channels.ts';
import type { Doubt } from '#shared/games/oca/packs/draft-schema.ts';
import type { Result } from '#shared/result.ts';
import type { ReadChoices } from '#shared/text/read-choices.ts';
import type { Message } from '#shared/words/message.ts';

/** The reading choices, in the order in which they apply. Changing one discards those of the later stages. */
const stages = [['sheet', 'separator'], ['header'], ['columns']] as const;

const stageOf = (choices: ReadChoices) => stages.findIndex((names) => names.some((name) => name in choices));
const stageOfDoubt = ({ readings }: Doubt) => stageOf(readings[0]?.choices ?? { columns: [] });

interface Reading {
  /** The last preview that succeeded, kept so that the controls stay on show while a choice is refused. */
  readonly preview: ImportPreview | null;
  readonly refusal: Message | null;
  /** The choices that gave this preview or refusal. */
  readonly of: ReadChoices | null;
  /** Every ambiguity found so far. One that is settled stays listed, so that its other reading can still be tried. */
  readonly doubts: readonly Doubt[];
}

type Read = (source: string, choices: ReadChoices) => Promise<Result<ImportPreview>>;

const readImport: Read = (id, choices) => ask('oca:readImport', { id, choices });

/** An import's file, or whatever else `read` reads, under the choices so far; and the way to change them. */
export function useReading(source: string, initial: ReadChoices, read = readImport) {
  const [choices, setChoices] = useState(initial);
  const [reading, setReading] = useState<Reading>({ preview: null, refusal: null, of: null, doubts: [] });
  useLayoutEffect(() => {
    let wanted = true;
    void read(source, choices).then((result) => {
      const doubt = result.ok ? result.value.draft.doubt : null;
      if (wanted) {
        setReading(({ preview, doubts }) => ({
          preview: result.ok ? result.value : preview,
          refusal: result.ok ? null : result.reason,
          of: choices,
          doubts: doubt ? [...doubts.filter((other) => stageOfDoubt(other) < stageOfDoubt(doubt)), doubt] : doubts,
        }));
      }
    });
    return () => {
      wanted = false;
    };
  }, [source, choices]);

  const choose = (changes: ReadChoices) => {
    const stage = stageOf(changes) < 0 ? stages.length : stageOf(changes);
    const lapsed: readonly string[] = stages.slice(stage + 1).flat();
    const kept = Object.entries(choices).filter(([name]) => !lapsed.includes(name));
    // A choice of header or columns is about the sheet on show, so that sheet becomes an explicit choice too.
    const sheet = stage > 0 ? reading.preview?.draft.sheets?.chosen : undefined;
    setChoices({ ...Object.fromEntries(kept), ...(sheet !== undefined && { sheet }), ...changes });
    setReading((last) => ({ ...last, doubts: last.doubts.filter((doubt) => stageOfDoubt(doubt) <= stage) }));
  };
  return { ...reading, isCurrent: reading.of === choices, choices, choose };
}
