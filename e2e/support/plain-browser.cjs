// A plain Chromium for guests' pages: no preload, and nothing of Recreo's. `openPhone` makes its windows.
const { app } = require('electron');

app.setPath('userData', process.env.BROWSER_FOLDER);
app.on('session-created', (session) => session.setSpellCheckerLanguages([]));
app.on('window-all-closed', () => undefined);
