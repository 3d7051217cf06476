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
  /**
   * A farmer's extra coins for each one who plays the first turn later: the lesser of these percentages, of what the
   * average harvest brings and of the coins that everybody starts with.
   */
  headStart: { ofHarvest: 50, ofPurse: 25 },
  contracts: {
    atStart: 2,
    most: 4,
    /** The chance of a new one in a turn, in percent, and what each farmer adds to it. */
    chance: 30,
    perFarmer: 10,
    /** What one pays for each harvest, in percent of the crop's best usual price. */
    premium: 125,
    /** One asks for about this many harvests' worth of the average crop, so for more of a cheap one. */
    size: 2.5,
    mostHarvests: 6,
  },
} as const;
