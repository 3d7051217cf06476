import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { ask } from '#renderer/kit/bridge.ts';
import { Button, type ButtonProps } from '#renderer/kit/button.tsx';
import { Dialog, Scroll, showDialog, topDialog } from '#renderer/kit/dialog.tsx';
import { TextArea } from '#renderer/kit/fields.tsx';
import { Progress } from '#renderer/kit/form.tsx';
import { say as sayKit } from '#renderer/kit/messages.ts';
import { t } from '#renderer/kit/session.ts';
import type { ImportPreview } from '#shared/games/oca/channels.ts';
import { isBlank } from '#shared/games/oca/editor/form.ts';
import { limits } from '#shared/games/oca/schemas.ts';
import type { Question } from '#shared/games/oca/types.ts';
import { ok, type Result } from '#shared/result.ts';
import type { ReadChoices } from '#shared/text/read-choices.ts';
import type { Message } from '#shared/words/message.ts';
import { Readings } from '../import/import-dialog';
import { QuestionList } from '../import/question-list';
import { ReadingControls } from '../import/reading-controls';
import { useReading } from '../import/use-reading';
import { say as sayOca } from '../messages';
import type { Editing } from './editing';
import { focusOutline } from './focus';
import { say } from './messages';
import { takePicture } from './pictures';

/** `asText` is the choice to put what was pasted in the field that had the focus, after all. */
type Outcome = readonly Question[] | 'asText';

interface Props {
  readonly pasted: string;
  /** How many more questions the pack can hold. */
  readonly room: number;
  readonly fromField: boolean;
  readonly close: (outcome?: Outcome) => void;
}

function Buttons({ fromField, close, action }: Props & { action: ButtonProps }) {
  return (
    <div class="row end">
      {fromField && <Button label={say('pasteAsText')} onClick={() => close('asText')} />}
      <div class="grow" />
      <Button label={sayKit('cancel')} onClick={() => close()} />
      <Button look="primary" {...action} />
    </div>
  );
}

async function readPasted(text: string, choices: ReadChoices): Promise<Result<ImportPreview>> {
  const read = await ask('oca:readPasted', { text, choices });
  return read.ok ? ok({ draft: read.value, name: '', forgiving: false, isText: false, earlier: null }) : read;
}

/** Where text is pasted, or mended if nothing could be made of it. */
function Box({ refusal, onRead, ...props }: Props & { refusal: Message | null; onRead: (text: string) => void }) {
  const [text, setText] = useState(props.pasted);
  useEffect(() => topDialog()?.querySelector('textarea')?.focus(), []);
  const readIfPasted = (event: Event) => {
    const { target } = event;
    if (event instanceof InputEvent && event.inputType === 'insertFromPaste' && target instanceof HTMLTextAreaElement) {
      onRead(target.value);
    }
  };
  return (
    <>
      <div class="oca-paste" onInput={readIfPasted}>
        <TextArea label={say('pasteHere')} hint={say('pasteHint')} value={text} onChange={setText} />
      </div>
      <p class="problem" role="alert">
        {refusal && t(refusal)}
      </p>
      <Buttons
        {...props}
        action={{ label: say('readIt'), disabled: text.trim() === '', onClick: () => onRead(text) }}
      />
    </>
  );
}

/** The import's own preview, of pasted text. */
function Preview(props: Props & { onRead: (text: string) => void }) {
  const { preview, refusal, doubts, isCurrent, choices, choose } = useReading(props.pasted, {}, readPasted);
  useLayoutEffect(() => topDialog()?.focus(), []);
  if (!preview) {
    return refusal ? <Box {...props} refusal={refusal} /> : <Progress />;
  }
  const { draft } = preview;
  const problem = refusal ?? (draft.questions.length > props.room ? say('full', { most: limits.questions }) : null);
  const counts = { questions: draft.questions.length, leftOut: draft.leftOut.length };
  const disabled = !isCurrent || problem !== null || draft.doubt !== null || draft.questions.length === 0;
  return (
    <>
      <div class="oca-import pasted" aria-busy={!isCurrent}>
        <Scroll label={say('pasteResult')}>
          <h3 aria-live="polite">{t(problem ?? say(draft.doubt ? 'chooseReading' : 'pasteSummary', counts))}</h3>
          {doubts.map((doubt, index) => (
            <Readings key={index} doubt={doubt} choices={choices} choose={choose} />
          ))}
          {!refusal && <QuestionList draft={draft} />}
        </Scroll>
        <Scroll label={sayOca('howRead')}>
          <ReadingControls preview={preview} choices={choices} choose={choose} />
        </Scroll>
      </div>
      <Buttons
        {...props}
        action={{
          label: say('addPasted', counts),
          autofocus: true,
          disabled,
          onClick: () => props.close(draft.questions),
        }}
      />
    </>
  );
}

function PasteDialog(props: Props) {
  const [pasted, setPasted] = useState(props.pasted);
  const shown = { ...props, pasted, onRead: setPasted };
  return (
    <Dialog title={say('pasteTitle')} wide onClose={() => props.close()}>
      {pasted.trim() === '' ? <Box {...shown} refusal={null} /> : <Preview key={pasted} {...shown} />}
    </Dialog>
  );
}

/** Whether text is only a sentence or two that were broken into lines, as a PDF's are. */
async function isProse(text: string): Promise<boolean> {
  if (text.includes('\t') || text.length > limits.question) {
    return false;
  }
  const read = await readPasted(text, {});
  return !read.ok || read.value.draft.questions.length === 0;
}

/** Shows what the import's readers make of some text, and adds the questions if that is accepted. */
export async function pasteQuestions(editing: Editing, pasted: string, field?: HTMLElement): Promise<void> {
  const replaced = editing.current !== undefined && isBlank(editing.current);
  const room = limits.questions - editing.questions.length + Number(replaced);
  const outcome =
    field && (await isProse(pasted))
      ? 'asText'
      : await showDialog<Outcome>((close) => (
          <PasteDialog pasted={pasted} room={room} fromField={field !== undefined} close={close} />
        ));
  if (outcome === 'asText') {
    field?.focus();
    document.execCommand('insertText', false, pasted.trim().replace(/\s+/g, ' '));
  } else if (outcome) {
    editing.paste(outcome);
    focusOutline();
  }
}

/** A picture goes to the question. Text is read for questions, unless it looks meant for the field that has the focus. */
export function onEditorPaste(editing: Editing, event: ClipboardEvent): void {
  const { activeElement: focused } = document;
  const text = event.clipboardData?.getData('text/plain') ?? '';
  const [file] = event.clipboardData?.files ?? [];
  const field = focused instanceof HTMLElement && focused.matches('textarea, [type=text]') ? focused : undefined;
  const isRows = /\S[ \t]*\t[ \t]*\S/.test(text) || (field?.matches('[name=text]') && /\S\s*\n\s*\S/.test(text));
  if (event.defaultPrevented) {
    return;
  }
  // A spreadsheet offers its cells both as text and as a picture, and a file manager a file's name beside the file.
  if (file && (text.trim() === '' || text.trim().endsWith(file.name))) {
    event.preventDefault();
    void takePicture(editing, file);
  } else if (text.trim() !== '' && (!field || isRows)) {
    event.preventDefault();
    void pasteQuestions(editing, text, field);
  }
}
