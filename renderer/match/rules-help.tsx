import { t } from '#renderer/kit/session.ts';
import type { Value } from '#shared/words/message.ts';
import type { GameUi, RulesProps } from './game-ui';
import { say } from './messages';
import './rules-help.css';

export function KeyTable({ title, keys }: { title: Value; keys: GameUi['keys'] }) {
  return (
    <table class="key-table">
      <caption>{t(title)}</caption>
      <tbody>
        {keys.map((row, index) => (
          <tr key={index}>
            <th scope="row">{t(row.does)}</th>
            <td>
              {row.keys.map((key, at) => (
                <kbd key={at}>{t(key)}</kbd>
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A game's rules, and its keys. */
export function RulesHelp({ ui, role }: { ui: GameUi } & RulesProps) {
  return (
    <>
      <ui.Rules role={role} />
      <KeyTable title={say('keys')} keys={ui.keys.filter(({ only = role }) => only === role)} />
    </>
  );
}
