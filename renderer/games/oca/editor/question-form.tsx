import { Button } from '#renderer/kit/button.tsx';
import { Choice, TextArea } from '#renderer/kit/fields.tsx';
import { Icon } from '#renderer/kit/icon.tsx';
import { t } from '#renderer/kit/session.ts';
import { isBlank, withKind } from '#shared/games/oca/editor/form.ts';
import { fieldLength, kinds, type StoredQuestion } from '#shared/games/oca/editor/schemas.ts';
import { Picture } from '../picture';
import { AliasFields, answerFields, type FieldsProps } from './answer-fields';
import { finished } from './editing';
import { focusField, focusNextField, keepFocus } from './focus';
import { icons } from './icons';
import { say, sayFault } from './messages';
import { pickPicture } from './pictures';
import { tryOut } from './try-dialog';

/** A question's texts are single paragraphs, so pasted line breaks become spaces. */
const unbroken = (text: string) => text.replace(/[\t\r\n]+/g, ' ');

function PictureFields({ form: { picture }, editing }: FieldsProps) {
  if (!picture) {
    return (
      <div class="oca-no-picture" data-field="picture">
        <Button label={say('addPicture')} icon={icons.picture} look="quiet" onClick={() => pickPicture(editing)} />
        <span class="soft">{t(say('pictureHint'))}</span>
      </div>
    );
  }
  const remove = () => {
    editing.edit(() => ({ picture: null }));
    focusField('picture');
  };
  return (
    <div class="oca-has-picture">
      <Picture picture={picture} />
      <div class="stack tight">
        <TextArea
          name="description"
          label={say('description')}
          placeholder={say('descriptionHint')}
          value={picture.description}
          maxLength={fieldLength}
          onChange={(text) =>
            editing.edit(() => ({ picture: { ...picture, description: unbroken(text) } }), 'description')
          }
        />
        <div class="row">
          <Button label={say('changePicture')} icon={icons.picture} look="quiet" onClick={() => pickPicture(editing)} />
          <Button label={say('removePicture')} icon="close" look="quiet" onClick={remove} />
        </div>
      </div>
    </div>
  );
}

function Readiness({ stored }: { stored: StoredQuestion }) {
  const { faults } = finished(stored);
  if (faults.length === 0) {
    return (
      <p class="oca-readiness ready">
        <Icon shape="check" />
        {t(say('ready'))}
      </p>
    );
  }
  return (
    <p class={`oca-readiness ${isBlank(stored) ? 'soft' : 'oca-unfinished'}`}>
      <Icon shape={isBlank(stored) ? 'pencil' : 'warning'} />
      {[say('leftOutUntil'), ...faults.map(sayFault)].map(t).join(' ')}
    </p>
  );
}

function onEnter(event: KeyboardEvent): void {
  const { target } = event;
  const plain = event.key === 'Enter' && !event.ctrlKey && !event.metaKey && !event.isComposing;
  if (plain && target instanceof Element && target.matches('textarea, [type=text]')) {
    event.preventDefault();
    focusNextField(target);
  }
}

/** The selected question, and what can be done with it. */
export function QuestionPane({ form, stored, editing }: FieldsProps & { stored: StoredQuestion }) {
  const index = editing.index.value;
  const title = t(say('questionOf', { number: index + 1, count: editing.questions.length }));
  const AnswerFields = answerFields[form.kind];
  const paragraph = (name: 'text' | 'explanation') => ({
    name,
    value: form[name],
    maxLength: fieldLength,
    onChange: (text: string) => editing.edit(() => ({ [name]: unbroken(text) }), name),
  });
  const remove = () => {
    editing.remove();
    keepFocus();
  };
  const tool = { iconOnly: true, look: 'quiet' } as const;
  const mayBeTyped = form.kind === 'options' && !form.several;
  return (
    <section class="card oca-editor-question" aria-label={title}>
      <div class="row">
        <h3 class="grow">{title}</h3>
        <Button
          {...tool}
          label={say('moveUp')}
          icon={icons.up}
          repeats
          disabled={index === 0}
          onClick={() => editing.moveTo(index - 1)}
        />
        <Button
          {...tool}
          label={say('moveDown')}
          icon={icons.down}
          repeats
          disabled={index === editing.questions.length - 1}
          onClick={() => editing.moveTo(index + 1)}
        />
        <Button label={say('duplicate')} icon="copy" look="quiet" onClick={() => editing.duplicate()} />
        <Button label={say('delete')} icon="trash" look="quiet" onClick={remove} />
      </div>
      <div class="stack scroll oca-form" onKeyDown={onEnter} onFocusOut={() => editing.endTyping()}>
        <Choice
          label={say('kind')}
          value={form.kind}
          options={kinds.map((value) => ({ value, label: say(value) }))}
          onChange={(kind) => editing.edit(() => withKind(form, kind))}
        />
        <TextArea label={say(form.kind === 'truth' ? 'statement' : 'question')} {...paragraph('text')} />
        <AnswerFields form={form} editing={editing} />
        <PictureFields form={form} editing={editing} />
        <TextArea label={say('explanation')} placeholder={say('explanationHint')} {...paragraph('explanation')} />
        <Choice
          label={say('difficulty')}
          value={form.difficulty}
          options={([null, 'easy', 'hard'] as const).map((value) => ({ value, label: say(value ?? 'unrated') }))}
          onChange={(difficulty) => editing.edit(() => ({ difficulty }))}
        />
        {mayBeTyped && <AliasFields form={form} editing={editing} />}
      </div>
      <div class="oca-editor-foot">
        <Readiness stored={stored} />
        <Button
          label={say('tryIt')}
          icon="play"
          disabled={!finished(stored).question}
          onClick={() => tryOut(editing)}
        />
      </div>
    </section>
  );
}
