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
  /** The name that they asked for. If an absent player has it, theirs has a number after it. */
  asked: string;
}

interface GuestsDeps {
  isConnected(guest: Guest): boolean;
  isSeated(guest: Guest): boolean;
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
  if (likeness(name) === '') {
    throw new Refused(say('needsName'));
  }
  if (name.length > longestName) {
    throw new Refused(say('longName', { most: longestName }));
  }
  return name;
}

/** Equal for names that differ only in case, spacing, or characters that cannot be seen. */
export function likeness(name: string): string {
  return nameKey(name.replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, '')).trim();
}

/** Who is in a room, in the order of their coming, each with a name that nobody else there has. */
export class Guests {
  private readonly byKey = new Map<string, Guest>();
  private lastId = 0;

  constructor(private readonly deps: GuestsDeps) {}

  get all(): Guest[] {
    return [...this.byKey.values()];
  }

  find(key: string | undefined): Guest | undefined {
    return key === undefined ? undefined : this.byKey.get(key);
  }

  /** Throws `Refused` if they have gone. */
  withId(id: number): Guest {
    const guest = this.all.find((each) => each.id === id);
    if (!guest) {
      throw new Refused(say('noSuchGuest'), 'missing');
    }
    return guest;
  }

  /**
   * Adds a guest by the name that they typed. One who asks for an absent player's name may be that player, on another
   * device, and is let in with a number after it. An absent watcher's name is simply taken over.
   */
  join(key: string, typed: string): Guest {
    const name = tidy(typed);
    const namesake = this.all.find((guest) => likeness(guest.name) === likeness(name));
    if (!namesake || this.deps.isConnected(namesake)) {
      this.checkFree(name);
    } else if (!this.deps.isSeated(namesake)) {
      this.remove(namesake);
    }
    this.makeRoom();
    return this.add(key, name);
  }

  joinUnnamed(key: string, language: Language): Guest {
    this.makeRoom();
    const taken = this.takenNames();
    return this.add(
      key,
      friendlyName(language, (name) => !taken.has(likeness(name))),
    );
  }

  /** Adds someone who has a right to be here, with a number after their name if it is taken. */
  add(key: string, name: string, asked = name): Guest {
    const guest = { id: ++this.lastId, key, name: this.numbered(name), asked };
    this.byKey.set(key, guest);
    return guest;
  }

  rename(guest: Guest, typed: string): void {
    const name = tidy(typed);
    if (likeness(name) !== likeness(guest.name)) {
      this.checkFree(name);
    }
    Object.assign(guest, { name, asked: name });
  }

  /** Any guest with one of these names gets a number after it. */
  makeWayFor(names: readonly string[], except?: Guest): void {
    const taken = new Set(names.map(likeness));
    for (const guest of this.all.filter((each) => each !== except && taken.has(likeness(each.name)))) {
      guest.name = this.numbered(guest.name);
    }
  }

  remove(guest: Guest): void {
    this.byKey.delete(guest.key);
  }

  /** A full room forgets an absent watcher. */
  private makeRoom(): void {
    if (this.byKey.size >= limits.guests) {
      const absent = this.all.find((guest) => !this.deps.isSeated(guest) && !this.deps.isConnected(guest));
      if (!absent) {
        throw new Refused(say('full', { most: limits.guests }), 'tooMany');
      }
      this.remove(absent);
    }
  }

  private numbered(wanted: string): string {
    const taken = this.takenNames();
    let name = wanted;
    for (let number = 2; taken.has(likeness(name)); number++) {
      name = `${wanted.slice(0, longestName)} ${number}`;
    }
    return name;
  }

  private takenNames(): Set<string> {
    return new Set([...this.all.map(({ name }) => name), ...this.deps.otherNames()].map(likeness));
  }

  private checkFree(name: string): void {
    if (this.takenNames().has(likeness(name))) {
      throw new Refused(say('nameTaken', { name }));
    }
  }
}
