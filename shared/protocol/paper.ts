export const papers = ['A4', 'Letter'] as const;
export type Paper = (typeof papers)[number];

/** The regions that use Letter, by Unicode's CLDR. */
const letterRegions = ['BZ', 'CA', 'CL', 'CO', 'CR', 'GT', 'MX', 'NI', 'PA', 'PH', 'PR', 'SV', 'US', 'VE'];

/** `region` is a two-letter country code, or empty where the system has none. */
export function usualPaper(region: string): Paper {
  return letterRegions.includes(region) ? 'Letter' : 'A4';
}
