import { messages, type Wording } from '#shared/words/message.ts';
import type { MenuCommand } from './session';

/** The names of the menu's commands, which the page gives to its buttons and its list of shortcuts too. */
export const sayCommand = messages({
  home: { es: 'Inicio', en: 'Home' },
  newGame: { es: 'Nueva partida', en: 'New game' },
  room: { es: 'Jugar juntos', en: 'Play together' },
  open: { es: 'Abrir archivo', en: 'Open a file' },
  save: { es: 'Guardar', en: 'Save' },
  library: { es: 'Biblioteca', en: 'Library' },
  statistics: { es: 'Estadísticas', en: 'Statistics' },
  players: { es: 'Jugadores', en: 'Players' },
  settings: { es: 'Ajustes', en: 'Settings' },
  undo: { es: 'Deshacer', en: 'Undo' },
  redo: { es: 'Rehacer', en: 'Redo' },
  restart: { es: 'Reiniciar', en: 'Restart' },
  resign: { es: 'Rendirse', en: 'Resign' },
  commandBox: { es: 'Escribir una orden', en: 'Type a command' },
  readPosition: { es: 'Leer la posición', en: 'Read the position' },
  mute: { es: 'Silenciar o activar el sonido', en: 'Mute or unmute' },
  rules: { es: 'Reglas', en: 'Rules' },
  shortcuts: { es: 'Atajos de teclado', en: 'Keyboard shortcuts' },
  about: { es: 'Acerca de Recreo', en: 'About Recreo' },
} satisfies Record<MenuCommand, Wording>);
