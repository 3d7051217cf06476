import { messages } from '#shared/words/message.ts';

export const say = messages({
  badFlag: {
    es: '{flag} debe ser un número entero entre {min} y {max}, no «{found}».',
    en: '{flag} must be a whole number from {min} to {max}, not “{found}”.',
  },
  unknownFile: {
    es: 'No reconozco {file}. Recreo abre sus partidas guardadas y archivos {extensions} de sus juegos. Si tiene preguntas, impórtalo en los paquetes de La Oca, o di su separador con --separator.',
    en: '{file} is not a file that Recreo knows. It opens its own saves, and its games’ {extensions} files. If it has questions, import it under La Oca’s packs, or name its separator with --separator.',
  },
});
