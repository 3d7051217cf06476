import { nameKey } from '#main/players/player-store.ts';
import { longestName } from '#shared/protocol/guest.ts';
import { Refused } from '#shared/result.ts';
import type { Language } from '#shared/words/message.ts';
import { friendlyName } from './friendly-names';
import { limits } from './limits';
import { say } from './messages';

/** Someone who has joined a room. They stay in it while their device is away. */
export interface Guest {
  readonly id: number;
  /** The hash of their device's secret. */
  readonly key: string;
  name: string;
  /** Null for someone who watches. */
  seat: number | null;
  /** The absent guest whose name they asked for. Only the host can tell whether they are the same person. */
  claims: Guest | null;
}

interface GuestsDeps {
  isConnected(guest: Guest): boolean;
  /** The names of the seats that are played at the host's computer. */
  otherNames(): readonly string[];
}

/** A name as it is shown. Control and formatting characters go, since they could hide or reorder the text around it. */
function tidy(typed: string): string {
  const name = typed
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]|(?<=\p{M}{3})\p{M}/gu, '')
    .trim();
  if (keyOf(name) === '') {
    throw new Refused(say('needsName'));
  }
  if (name.length > longestName) {
    throw new Refused(say('longName', { most: longestName }));
  }
  return name;
}

/** Equal for names that differ only in case, spacing, or characters that cannot be seen. */
function keyOf(name: string): string {
  return nameKey(name.replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, '')).trim();
}

/** Who is in a room, in the order of their coming, each with a name that nobody else there has. */
export class Guests {
  private readonly byKey = new Map<string, Guest>();
  private readonly gone = new Set<string>();
  private lastId = 0;

  constructor(private readonly deps: GuestsDeps) {}

  get all(): Guest[] {
    return [...this.byKey.values()];
  }

  find(key: string): Guest | undefined {
    return this.byKey.get(key);
  }

  /** Throws `Refused` if they have gone. */
  withId(id: number): Guest {
    const guest = this.all.find((each) => each.id === id);
    if (!guest) {
      throw new Refused(say('noSuchGuest'), 'missing');
    }
    return guest;
  }

  at(seat: number): Guest | undefined {
    return this.all.find((guest) => guest.seat === seat);
  }

  /**
   * Adds a guest by the name that they typed. One who asks for an absent player's name may be that player, on another
   * device, so they get the name with a number, and a claim. An absent watcher's name is simply taken over.
   */
  join(key: string, typed: string): Guest {
    const name = tidy(typed);
    const namesake = this.all.find((guest) => keyOf(guest.name) === keyOf(name));
    const absent = namesake && !this.deps.isConnected(namesake) ? namesake : null;
    if (absent?.seat === null) {
      this.remove(absent);
    } else if (absent) {
      return Object.assign(this.add(key, name), { claims: absent });
    }
    this.checkFree(name);
    return this.add(key, name);
  }

  joinUnnamed(key: string, language: Language): Guest {
    const taken = this.takenNames();
    return this.add(
      key,
      friendlyName(language, (name) => !taken.has(keyOf(name))),
    );
  }

  /** Takes back the guests of a game that is resumed, in their seats, but for any who have since left this room. */
  restore(stored: readonly Pick<Guest, 'key' | 'name' | 'seat'>[]): void {
    this.all.forEach((guest) => (guest.seat = null));
    for (const { key, name, seat } of stored) {
      const mayReturn = !this.gone.has(key) && this.byKey.size < limits.guests;
      const guest = this.find(key) ?? (mayReturn ? this.add(key, name) : null);
      if (guest) {
        guest.seat = seat;
      }
    }
  }

  /** Adds a guest, with a number after their name if it is taken. A full room forgets an absent watcher for them. */
  private add(key: string, wanted: string): Guest {
    if (this.byKey.size >= limits.guests) {
      const absent = this.all.find((guest) => guest.seat === null && !this.deps.isConnected(guest));
      if (!absent) {
        throw new Refused(say('full', { most: limits.guests }), 'tooMany');
      }
      this.remove(absent);
    }
    const taken = this.takenNames();
    let name = wanted;
    for (let number = 2; taken.has(keyOf(name)); number++) {
      name = `${wanted} ${number}`;
    }
    const guest = { id: ++this.lastId, key, name, seat: null, claims: null };
    this.byKey.set(key, guest);
    return guest;
  }

  rename(guest: Guest, typed: string): void {
    const name = tidy(typed);
    if (keyOf(name) !== keyOf(guest.name)) {
      this.checkFree(name);
    }
    Object.assign(guest, { name, claims: null });
  }

  /** The guest becomes the one whom they claim to be, whose old device is forgotten. */
  giveBack(guest: Guest): void {
    const { claims } = guest;
    if (!claims) {
      throw new Refused(say('noClaim', { name: guest.name }));
    }
    this.remove(claims);
    Object.assign(guest, { name: claims.name, seat: claims.seat });
  }

  remove(guest: Guest): void {
    this.byKey.delete(guest.key);
    this.gone.add(guest.key);
    this.dropClaimsOn(guest);
  }

  dropClaimsOn(guest: Guest): void {
    this.all.filter(({ claims }) => claims === guest).forEach((other) => (other.claims = null));
  }

  private takenNames(): Set<string> {
    return new Set([...this.all.map(({ name }) => name), ...this.deps.otherNames()].map(keyOf));
  }

  private checkFree(name: string): void {
    if (this.takenNames().has(keyOf(name))) {
      throw new Refused(say('nameTaken', { name }));
    }
  }
}
