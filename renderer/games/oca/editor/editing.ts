import { batch, computed, signal } from '@preact/signals';
import { blankForm, finish, formOf, isBlank, kindOf, textsOf } from '#shared/games/oca/editor/form.ts';
import type { QuestionForm, StoredQuestion } from '#shared/games/oca/editor/schemas.ts';
import { limits } from '#shared/games/oca/schemas.ts';
import type { Question } from '#shared/games/oca/types.ts';
import { fold } from '#shared/text/fold.ts';
import type { Language, Message } from '#shared/words/message.ts';
import { say } from './messages';

export interface PackText {
  readonly name: string;
  readonly forgiving: boolean;
  readonly questions: readonly StoredQuestion[];
}

/** What an undo or a redo brings back. `selected` is the question that the step was about. */
interface Step {
  readonly pack: PackText;
  readonly selected: string | null;
}

const stepsKept = 500;

/** A question is replaced when it changes, so whatever is worked out from one holds for as long as it lives. */
function remembered<T>(workOut: (question: StoredQuestion) => T): (question: StoredQuestion) => T {
  const known = new WeakMap<StoredQuestion, T>();
  return (question) => {
    const value = known.get(question) ?? workOut(question);
    known.set(question, value);
    return value;
  };
}

export const finished = remembered(finish);
const searchable = remembered((question) => fold(textsOf(question).join('\n')));
const isUnfinished = (question: StoredQuestion) => !finished(question).question && !isBlank(question);

const newId = () => crypto.randomUUID().slice(-12);

/** A pack that is open in the editor: its questions, the one selected, the search, and the steps to undo. */
export class Editing {
  readonly pack;
  readonly selected;
  readonly filter = signal({ words: '', unfinishedOnly: false });
  /** What the last step did. */
  readonly news = signal<Message | null>(null);
  /** Why the last thing asked for could not be done. */
  readonly problem = signal<Message | null>(null);
  readonly past = signal<readonly Step[]>([]);
  readonly future = signal<readonly Step[]>([]);
  /** The ids that the filter found when it was set, so that a question does not vanish as it is edited. */
  private readonly found = signal<ReadonlySet<string> | null>(null);
  /** The question to come back to after a search that finds nothing. */
  private lastFound: string | null = null;
  /** The field that the last step typed in. More typing there is the same step. */
  private typingIn: string | null = null;

  readonly index = computed(() => this.questions.findIndex(({ id }) => id === this.selected.value));
  readonly unfinished = computed(() => this.questions.filter(isUnfinished).length);
  /** The indexes of the questions on show. */
  readonly listed = computed(() => {
    const found = this.found.value;
    return this.questions.flatMap(({ id }, index) => (found && !found.has(id) ? [] : index));
  });

  constructor(
    pack: PackText,
    private readonly language: Language,
  ) {
    const questions = pack.questions.length > 0 ? pack.questions : [blankForm(newId(), 'options', language)];
    this.pack = signal<PackText>({ name: pack.name, forgiving: pack.forgiving, questions });
    this.selected = signal(questions[0]?.id ?? null);
  }

  get questions(): readonly StoredQuestion[] {
    return this.pack.value.questions;
  }

  get current(): StoredQuestion | undefined {
    return this.questions[this.index.value];
  }

  get form(): QuestionForm | undefined {
    return this.current && formOf(this.current, this.language);
  }

  select(index: number | undefined): void {
    this.typingIn = null;
    this.problem.value = null;
    this.selected.value = this.questions[index ?? -1]?.id ?? null;
  }

  /** Selects the question so many further down the list on show, or as far as it goes. */
  step(by: number): void {
    const listed = this.listed.value;
    this.select(listed[Math.max(0, Math.min(listed.length - 1, listed.indexOf(this.index.value) + by))]);
  }

  search(changes: Partial<typeof this.filter.value>): void {
    const filter = { ...this.filter.value, ...changes };
    const words = fold(filter.words).match(/\S+/g) ?? [];
    const matches = (question: StoredQuestion, index: number) =>
      (!filter.unfinishedOnly || isUnfinished(question)) &&
      (filter.words.trim() === String(index + 1) || words.every((word) => searchable(question).includes(word)));
    batch(() => {
      this.lastFound = this.selected.value ?? this.lastFound;
      this.selected.value = this.lastFound;
      this.filter.value = filter;
      const filters = words.length > 0 || filter.unfinishedOnly;
      this.found.value = filters ? new Set(this.questions.filter(matches).map(({ id }) => id)) : null;
      this.step(0);
    });
  }

  describe(changes: Partial<Omit<PackText, 'questions'>>): void {
    this.commit(changes, this.selected.value, null, 'name' in changes ? 'name' : null);
  }

  /** Changes a question, which is the selected one unless `id` is given. `field` names the text being typed, if any. */
  edit(change: (form: QuestionForm) => Partial<QuestionForm>, field?: string, id = this.selected.value): void {
    const index = this.questions.findIndex((question) => question.id === id);
    const question = this.questions[index];
    if (question) {
      const form = formOf(question, this.language);
      const questions = this.questions.with(index, { ...form, ...change(form) });
      this.commit({ questions }, id, null, field === undefined ? null : `${id} ${field}`);
    }
  }

  /** Adds a blank question after the selected one, and of its kind. */
  add(): void {
    const kind = this.current ? kindOf(this.current) : 'options';
    this.insert([blankForm(newId(), kind, this.language)], null);
  }

  duplicate(): void {
    if (this.current) {
      this.insert([{ ...this.current, id: newId() }], say('duplicated', { number: this.index.value + 1 }));
    }
  }

  /** Adds questions after the selected one, or in its place if nothing is written in it. */
  paste(questions: readonly Question[]): void {
    const added = questions.map((question) => ({ ...question, id: newId() }));
    this.insert(added, say('added', { count: added.length }), this.current !== undefined && isBlank(this.current));
  }

  remove(): void {
    const [index, listed] = [this.index.value, this.listed.value];
    if (this.current) {
      const at = listed.indexOf(index);
      const next = this.questions[listed[at + 1] ?? listed[at - 1] ?? -1]?.id ?? null;
      this.commit({ questions: this.questions.toSpliced(index, 1) }, next, say('deleted', { number: index + 1 }));
    }
  }

  moveTo(wanted: number): void {
    const [from, to] = [this.index.value, Math.max(0, Math.min(this.questions.length - 1, wanted))];
    if (this.current && to !== from) {
      const questions = this.questions.toSpliced(from, 1).toSpliced(to, 0, this.current);
      this.commit({ questions }, this.current.id, say('moved', { number: to + 1 }));
    }
  }

  undo(): void {
    this.travel(this.past, this.future, say('undone'));
  }

  redo(): void {
    this.travel(this.future, this.past, say('redone'));
  }

  /** Makes what is typed next a step of its own. */
  endTyping(): void {
    this.typingIn = null;
  }

  private insert(added: readonly StoredQuestion[], news: Message | null, replacing = false): void {
    const at = this.current ? this.index.value + Number(!replacing) : this.questions.length;
    const questions = this.questions.toSpliced(at, Number(replacing), ...added);
    if (questions.length > limits.questions) {
      this.problem.value = say('full', { most: limits.questions });
    } else {
      this.commit({ questions }, added.at(-1)?.id ?? null, news);
    }
  }

  private commit(
    changes: Partial<PackText>,
    selected: string | null,
    news: Message | null,
    field: string | null = null,
  ) {
    batch(() => {
      if (field === null || field !== this.typingIn) {
        this.past.value = [...this.past.value.slice(1 - stepsKept), this.here];
      }
      this.future.value = [];
      this.show({ pack: { ...this.pack.value, ...changes }, selected }, news);
      this.typingIn = field;
    });
  }

  private get here(): Step {
    return { pack: this.pack.value, selected: this.selected.value };
  }

  private travel(from: typeof this.past, to: typeof this.past, news: Message): void {
    const step = from.value.at(-1);
    if (step) {
      // The way back leads to the question that differs, wherever the selection has gone since.
      const kept = new Set(step.pack.questions);
      const changed = this.questions.findLast((question) => !kept.has(question));
      batch(() => {
        to.value = [...to.value, { ...this.here, selected: changed?.id ?? this.selected.value }];
        from.value = from.value.slice(0, -1);
        this.show(step, news);
        this.typingIn = null;
      });
    }
  }

  private show({ pack, selected }: Step, news: Message | null): void {
    this.pack.value = pack;
    this.selected.value = selected;
    this.news.value = news;
    this.problem.value = null;
    if (selected !== null && this.found.value?.has(selected) === false) {
      this.search({ words: '', unfinishedOnly: false });
    }
  }
}
