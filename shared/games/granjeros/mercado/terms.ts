/** Mercado's numbers, set by simulation: see `scripts/bench/granjeros-mercado.ts`. Changing one changes the rules. */
export const terms = {
  /** How many turns ahead the weather is known. */
  forecastTurns: 2,
  /** Dealt to the destinations as a game starts: the usual price, in percent of what the files say after shipping. */
  wants: [70, 70, 85, 85, 100, 100, 120, 120, 150, 150, 200, 200],
  /** What one harvest takes off a price, in percent of the usual one. */
  fall: 20,
  /** With fewer destinations than `wants`, the fall is less in proportion, down to what it is with this many. */
  fewDestinations: 3,
  /** In a turn, a price recovers `farmers / (farmers + slowness)` of what it has lost. */
  slowness: 8,
  /** The most harvests that a destination takes from one farmer in a turn, so that the first to play cannot take it all. */
  lorry: 3,
  /**
   * By how many play, and then by place in the first turn: extra coins that even the places out. Which places are worse
   * depends on the crops' growing times and on the length, so these are only for our files at the suggested size.
   */
  headStarts: [[0], [18, 0], [20, 30, 0], [36, 10, 12, 0], [0, 0, 8, 6, 24], [46, 52, 40, 24, 38, 0]],
  contracts: {
    most: 4,
    /** The chance of a new one in a turn once everybody has opened one, in percent, and what each farmer adds to it. */
    chance: 30,
    perFarmer: 10,
    /** What one pays for each harvest, in percent of the crop's best usual price. */
    premium: 125,
    /** One asks for about this many harvests' worth of the average crop, so for more of a cheap one. */
    size: 2.5,
    mostHarvests: 6,
  },
} as const;
