import { Button } from '#renderer/kit/button.tsx';
import { t } from '#renderer/kit/session.ts';
import { useKey } from '#renderer/kit/use-keys.ts';
import { Accounts } from './accounts';
import { CityMap, type MapProps } from './city-map';
import { Cover } from './cover';
import { say, sayLetter } from './messages';

const mapIcon = { path: 'M3.5 6.5L9 4.5l6 2 5.5-2v13l-5.5 2-6-2-5.5 2zM9 4.5v13M15 6.5v13' };

/** What can take the field's place: the map, or once the game is over the accounts. */
export function Overview({ over, onClose, ...props }: MapProps & { over: boolean; onClose: () => void }) {
  return (
    <Cover label={say(over ? 'accounts' : 'cities')} onClose={onClose}>
      {over ? <Accounts {...props} /> : <CityMap {...props} />}
    </Cover>
  );
}

interface ButtonProps {
  readonly over: boolean;
  readonly shown: boolean;
  onShow(shown: boolean): void;
}

/** The button and the key for it, which those who watch or wait have too. */
export function OverviewButton({ over, shown, onShow }: ButtonProps) {
  const letter = t(sayLetter('map'));
  useKey(letter, () => onShow(!shown));
  return (
    <Button
      label={say(over ? 'accounts' : 'cities')}
      icon={over ? 'chart' : mapIcon}
      iconOnly
      keyHint={letter}
      pressed={shown}
      onClick={() => onShow(!shown)}
    />
  );
}
