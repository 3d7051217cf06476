// The ways into the report and the worksheet, which are loaded only when they are asked for.

/** Shows the report of a game of La Oca, of either kind, over whatever is on screen. */
export async function showReport(matchId: string): Promise<void> {
  return (await import('./report-dialog')).showReportDialog(matchId);
}

/** Offers to print a pack as a worksheet, with its key. */
export async function printWorksheet(packId: string): Promise<void> {
  return (await import('./worksheet-dialog')).showWorksheetDialog(packId);
}
