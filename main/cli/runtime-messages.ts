import { messages } from '#shared/words/message.ts';

export const say = messages({
  overrideHasNoElectron: {
    es: 'ELECTRON_OVERRIDE_DIST_PATH apunta a {folder}, pero ahí no está Electron.',
    en: 'ELECTRON_OVERRIDE_DIST_PATH points to {folder}, but Electron is not there.',
  },
  noElectron: {
    es: 'La ventana de Recreo necesita Electron, que no está instalado ni se ha podido conseguir. Comprueba la conexión, quita RECREO_SKIP_ELECTRON_DOWNLOAD si la has definido y vuelve a intentarlo.',
    en: 'The Recreo window needs Electron, which is not installed and could not be obtained. Check the connection, unset RECREO_SKIP_ELECTRON_DOWNLOAD if you have set it, and try again.',
  },
  noSandboxAsRoot: {
    es: 'Recreo se ejecuta sin el aislamiento (sandbox) de Chromium, que no funciona como root.',
    en: 'Recreo is running without Chromium’s sandbox, which does not work as root.',
  },
  noSandboxHere: {
    es: 'Recreo se ejecuta sin el aislamiento (sandbox) de Chromium, porque este sistema restringe los espacios de nombres de usuario. El paquete .deb lo conserva.',
    en: 'Recreo is running without Chromium’s sandbox, because this system restricts user namespaces. The .deb package keeps it.',
  },
  electronDidNotStart: {
    es: 'No se ha podido iniciar {executable}: {cause}',
    en: 'Could not start {executable}: {cause}',
  },
});
