/** Whatever was thrown, as text for a log. */
export function stackOf(error: unknown): string {
  return (error instanceof Error && error.stack) || String(error);
}
