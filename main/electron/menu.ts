import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { sayCommand } from '#shared/protocol/messages.ts';
import type { MenuCommand } from '#shared/protocol/session.ts';
import { keysOf, shortcuts } from '#shared/protocol/shortcuts.ts';
import type { Language, PlainKey } from '#shared/words/message.ts';
import { translate } from '#shared/words/translate.ts';
import { say } from './messages';

export interface MenuActions {
  send(command: MenuCommand): void;
  showLog(): void;
  showData(): void;
}

type Key = PlainKey<typeof say>;

export function showMenu(language: Language, actions: MenuActions): void {
  const label = (key: Key) => translate(say(key), language);
  const role = (name: Key & Item['role']): Item => ({ role: name, label: label(name) });
  const command = (name: MenuCommand): Item => ({
    id: name,
    label: translate(sayCommand(name), language),
    accelerator: shortcuts[name] && keysOf(shortcuts[name], 'CmdOrCtrl').join('+'),
    // The menu only shows the shortcut. The page handles the key, since it knows whether a text field or a dialog has focus.
    registerAccelerator: false,
    click: () => actions.send(name),
  });
  const commands = (...names: MenuCommand[]) => names.map(command);
  const line: Item = { type: 'separator' };
  const onMac = process.platform === 'darwin';
  const macOnly = (...items: Item[]) => (onMac ? items : []);
  const elsewhere = (...items: Item[]) => (onMac ? [] : items);

  const template: Item[] = [
    ...macOnly({
      label: 'Recreo',
      submenu: [...commands('about', 'settings'), line, role('hide'), role('hideOthers'), line, role('quit')],
    }),
    {
      label: label('gameMenu'),
      submenu: [
        ...commands('newGame', 'room', 'open', 'save'),
        line,
        ...commands('restart', 'resign'),
        line,
        ...elsewhere(command('settings'), role('quit')),
        ...macOnly(role('close')),
      ],
    },
    {
      label: label('editMenu'),
      submenu: [
        ...commands('undo', 'redo'),
        line,
        role('cut'),
        role('copy'),
        role('paste'),
        role('selectAll'),
        line,
        command('commandBox'),
      ],
    },
    {
      label: label('viewMenu'),
      submenu: [
        ...commands('home', 'library', 'statistics', 'players'),
        line,
        ...commands('readPosition', 'mute'),
        line,
        role('zoomIn'),
        role('zoomOut'),
        role('resetZoom'),
        role('togglefullscreen'),
      ],
    },
    ...macOnly({ role: 'window', label: label('windowMenu'), submenu: [role('minimize')] }),
    {
      role: 'help',
      label: label('helpMenu'),
      submenu: [
        ...commands('rules', 'shortcuts'),
        line,
        { id: 'dataFolder', label: label('dataFolder'), click: actions.showData },
        { id: 'errorLog', label: label('errorLog'), click: actions.showLog },
        ...elsewhere(line, command('about')),
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
