import { useState } from 'preact/hooks';
import { attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { Dialog, showDialog } from '#renderer/kit/dialog.tsx';
import { Form } from '#renderer/kit/form.tsx';
import { range } from '#shared/lists.ts';
import { say } from './messages';

interface ChoosingProps {
  readonly texts: readonly string[];
  readonly initial: readonly number[];
  readonly close: (chosen?: number[]) => void;
}

function Choosing({ texts, initial, close }: ChoosingProps) {
  const [chosen, setChosen] = useState<ReadonlySet<number>>(new Set(initial));
  const toggle = (index: number) =>
    setChosen(new Set(chosen.has(index) ? [...chosen].filter((other) => other !== index) : [...chosen, index]));
  return (
    <Dialog title={say('chooseQuestions')} wide onClose={() => close()}>
      <Form
        action={{ label: say('useChosen', { count: chosen.size }), disabled: chosen.size === 0 }}
        onSubmit={() => close([...chosen].toSorted((a, b) => a - b))}
        extras={
          <>
            <Button label={say('all')} onClick={() => setChosen(new Set(range(texts.length)))} />
            <Button label={say('none')} onClick={() => setChosen(new Set())} />
          </>
        }
      >
        <ol class="plain-list class-choosing">
          {texts.map((text, index) => (
            <li key={index}>
              <label>
                <input type="checkbox" checked={chosen.has(index)} onChange={() => toggle(index)} />
                {text}
              </label>
            </li>
          ))}
        </ol>
      </Form>
    </Dialog>
  );
}

/** Resolves with the places in the pack of the questions that the teacher ticks. */
export async function chooseQuestions(pack: string, initial: readonly number[]): Promise<number[] | undefined> {
  const preview = await attempt('oca:preview', { pack });
  const texts = preview.ok ? preview.value.map(({ text }) => text) : null;
  return texts
    ? showDialog<number[]>((close) => <Choosing texts={texts} initial={initial} close={close} />)
    : undefined;
}
