import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ask, attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { Dialog, Scroll } from '#renderer/kit/dialog.tsx';
import { Choice, Select } from '#renderer/kit/fields.tsx';
import { Progress } from '#renderer/kit/form.tsx';
import { notify } from '#renderer/kit/notices.ts';
import { t } from '#renderer/kit/session.ts';
import { useLoaded } from '#renderer/kit/use-loaded.ts';
import { papers, type Paper } from '#shared/protocol/paper.ts';
import type { Message, Value } from '#shared/words/message.ts';
import { say } from './messages';
import './print.css';

/** What may be printed by itself, as a worksheet is for the whole class and its key only once. */
interface Part {
  readonly label: Value;
  /** Its `Sheet`s. */
  readonly sheets: ComponentChildren;
}

interface PrintDialogProps {
  readonly title: Value;
  /** Names the PDF and the print job, and stands at the foot of each page. */
  readonly name: Value;
  readonly parts: readonly Part[];
  readonly onClose: () => void;
  /** The fields that choose what is on the sheets. */
  readonly children?: ComponentChildren;
}

const pollMs = 50;

/** Resolves once nothing in the printout is still loading. */
async function loaded(printout: HTMLElement): Promise<void> {
  while (printout.isConnected && printout.querySelector('[aria-busy=true]')) {
    await new Promise((resolve) => setTimeout(resolve, pollMs));
  }
  const pictures = [...printout.querySelectorAll('img')].map((picture) => picture.decode());
  await Promise.allSettled([document.fonts.ready, ...pictures]);
}

/** Gives the page this name while it is printed. */
async function named<T>(name: string, print: () => Promise<T>): Promise<T> {
  const { title, documentElement } = document;
  document.title = name;
  documentElement.style.setProperty('--print-name', `"${CSS.escape(name)}"`);
  try {
    return await print();
  } finally {
    document.title = title;
  }
}

async function savePdf(paper: Paper, name: string) {
  const made = await ask('print:pdf', { paper });
  return made.ok ? ask('print:savePdf', { name, pdf: made.value }) : made;
}

/** Previews sheets, and prints them or saves them as a PDF. The preview is the very element that is printed. */
export function PrintDialog({ title, name, parts, onClose, children }: PrintDialogProps) {
  const printout = useRef<HTMLDivElement>(null);
  const [paper, reloadPaper] = useLoaded(() => attempt('print:paper', {}), []);
  const [only, setOnly] = useState<number | null>(null);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Message | null>(null);

  const print = async (to: 'printer' | 'pdf') => {
    const sheets = printout.current;
    if (!paper || !sheets) {
      return;
    }
    setBusy(true);
    setProblem(null);
    await loaded(sheets);
    if (sheets.isConnected) {
      const result = await named(t(name), () =>
        to === 'pdf' ? savePdf(paper, t(name)) : ask('print:send', { paper }),
      );
      if (!result.ok) {
        setProblem(result.reason);
      } else if (result.value.done) {
        notify(say(to === 'pdf' ? 'pdfSaved' : 'sent'), 'info');
      }
    }
    setBusy(false);
  };

  return (
    <Dialog title={title} onClose={onClose}>
      <div class="print-body" aria-busy={!paper}>
        <div class="stack print-fields">
          {children}
          <Select<number | null>
            label={say('pages')}
            value={only}
            options={[
              { value: null, label: say('everything') },
              ...parts.map(({ label }, value) => ({ value, label })),
            ]}
            onChange={setOnly}
          />
          <Choice
            label={say('paper')}
            value={paper}
            options={papers.map((value) => ({ value, label: say(value) }))}
            onChange={(next) => next && attempt('print:choosePaper', { paper: next }).then(reloadPaper)}
          />
        </div>
        <Scroll key={only} label={say('preview')}>
          <div ref={printout} class="printout" data-paper={paper}>
            {parts.map(({ sheets }, index) => (only ?? index) === index && sheets)}
          </div>
        </Scroll>
      </div>
      {problem && (
        <p class="problem" role="alert">
          {t(problem)}
        </p>
      )}
      <div class="row end">
        <div class="grow">{busy && <Progress />}</div>
        <Button label={say('savePdf')} icon="share" disabled={busy} onClick={() => print('pdf')} />
        <Button label={say('print')} icon="print" look="primary" disabled={busy} onClick={() => print('printer')} />
      </div>
    </Dialog>
  );
}
