import { ask } from '#renderer/kit/bridge.ts';
import { refuse, type Result } from '#shared/result.ts';
import type { Editing } from './editing';
import { focusField } from './focus';
import { say } from './messages';

/** Gives the picture to the question that is selected now, even if another is by the time that it has been read. */
async function attach(editing: Editing, store: () => Promise<Result<string | null>>): Promise<void> {
  const question = editing.selected.value;
  editing.news.value = say('addingPicture');
  const result = await store();
  editing.news.value = null;
  if (!result.ok) {
    editing.problem.value = result.reason;
  } else if (result.value !== null) {
    const id = result.value;
    const stayed = editing.selected.value === question;
    editing.edit(({ picture }) => ({ picture: { id, description: picture?.description ?? '' } }), undefined, question);
    if (stayed) {
      focusField('description');
    }
  }
}

export function pickPicture(editing: Editing): Promise<void> {
  return attach(editing, () => ask('oca:pickPicture', {}));
}

/** For a file that was dropped or pasted. */
export function takePicture(editing: Editing, file: File): Promise<void> {
  if (!editing.current) {
    editing.add();
  }
  return attach(editing, async () =>
    file.type.startsWith('image/')
      ? ask('oca:addPicture', { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })
      : refuse(say('notAPicture', { file: file.name })),
  );
}
