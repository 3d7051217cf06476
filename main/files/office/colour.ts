/** Whether a hex RGB value is a real colour, as opposed to black, white or grey. */
export function isColour(rgb = ''): boolean {
  const channels = (rgb.slice(-6).match(/[\da-f]{2}/gi) ?? []).map((digits) => parseInt(digits, 16));
  return channels.length === 3 && Math.max(...channels) - Math.min(...channels) > 20;
}
