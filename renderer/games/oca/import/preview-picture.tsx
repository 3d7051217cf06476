import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ask } from '#renderer/kit/bridge.ts';
import { t } from '#renderer/kit/session.ts';
import type { Question } from '#shared/games/oca/types.ts';
import { say } from './messages';

interface Props {
  /** The import that holds the picture, if it is not stored yet. */
  readonly importId?: string;
  readonly picture: NonNullable<Question['picture']>;
}

/** A picture of a file that is not yet imported. A file may have hundreds, so each is fetched as it comes into sight. */
export function PreviewPicture({ importId, picture: { id, description } }: Props) {
  const figure = useRef<HTMLElement>(null);
  const [url, setUrl] = useState<string | null>(null);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) {
        observer.disconnect();
        const asked = importId
          ? ask('oca:importPicture', { id: importId, picture: id })
          : ask('app:attachment', { id });
        void asked.then((result) => result.ok && setUrl(result.value));
      }
    });
    if (figure.current) {
      observer.observe(figure.current);
    }
    return () => observer.disconnect();
  }, [importId, id]);
  const words = description || t(say('undescribed'));
  return (
    <figure ref={figure}>
      <div>{url && <img src={url} alt={words} />}</div>
      <figcaption aria-hidden="true">{words}</figcaption>
    </figure>
  );
}
