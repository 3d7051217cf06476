import { ask } from '#renderer/kit/bridge.ts';
import { t } from '#renderer/kit/session.ts';
import { useLoaded } from '#renderer/kit/use-loaded.ts';
import type { Question } from '#shared/games/oca/types.ts';
import { ok } from '#shared/result.ts';
import { say } from './messages';

/** A question's picture. Its description stands in for it if it is lost. */
export function Picture({ picture: { id, description } }: { picture: NonNullable<Question['picture']> }) {
  const [loaded] = useLoaded(async () => {
    const result = await ask('app:attachment', { id });
    return ok({ id, url: result.ok ? result.value : null });
  }, [id]);
  const words = description || t(say('pictureUndescribed'));
  if (loaded?.id !== id) {
    return <div class="oca-picture" aria-busy="true" />;
  }
  return (
    <div class="oca-picture">
      {loaded.url === null ? <p class="soft">{words}</p> : <img src={loaded.url} alt={words} />}
    </div>
  );
}
