import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Disk } from '#main/storage/disk.ts';
import { Document } from '#main/storage/document.ts';
import { nameSchema } from '#shared/contract/seat.ts';
import { idSchema } from '#shared/contract/snapshot.ts';
import type { PublicPlayer } from '#shared/protocol/session.ts';
import { Refused } from '#shared/result.ts';
import * as z from '#shared/zod.ts';
import { say } from './messages';
import { hashSecret, matchesSecret, newRecoveryCode, plainCode, secretSchema, type Secret } from './secret';

const storedPlayerSchema = z.object({
  id: idSchema,
  name: nameSchema,
  password: secretSchema.nullable(),
  recovery: secretSchema.nullable(),
});
type StoredPlayer = z.infer<typeof storedPlayerSchema>;

const playersKind = { format: 'recreo-players', version: 1, schema: z.array(storedPlayerSchema), empty: [] };

const freeTries = 3;
const longestWaitSeconds = 60;

/** Equal for names that differ only in case, width or spacing. Going through upper case makes ß equal ss. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').toUpperCase().toLowerCase().replace(/\s+/g, ' ');
}

function publicly({ id, name, password }: StoredPlayer): PublicPlayer {
  return { id, name, hasPassword: password !== null };
}

/** An empty password is the choice to have none, and then there is nothing to recover. */
async function lockFor(password: string) {
  if (password === '') {
    return { secrets: { password: null, recovery: null }, recoveryCode: null };
  }
  const recoveryCode = newRecoveryCode();
  const [hashed, recovery] = await Promise.all([hashSecret(password), hashSecret(plainCode(recoveryCode))]);
  return { secrets: { password: hashed, recovery }, recoveryCode };
}

/** Who the players are, and their passwords' hashes. Every method throws `Refused` for what it will not do. */
export class PlayerStore {
  private readonly failures = new Map<string, { count: number; until: number }>();

  private constructor(
    private readonly file: Document<StoredPlayer[]>,
    private readonly now: () => number,
  ) {}

  /** `now` is a steady clock, so that setting the computer's clock neither lengthens a wait nor ends one. */
  static async open(disk: Disk, now = () => performance.now()): Promise<PlayerStore> {
    return new PlayerStore(await Document.open(disk, join(disk.home, 'players.json'), playersKind), now);
  }

  /** Whether the file is unreadable or from a newer release, so that who the players are is not known. */
  get locked(): boolean {
    return this.file.locked !== null;
  }

  get players(): PublicPlayer[] {
    return this.file.value.map(publicly);
  }

  find(id: string | null): PublicPlayer | null {
    const player = this.file.value.find((known) => known.id === id);
    return player ? publicly(player) : null;
  }

  async register(name: string, password: string): Promise<{ player: PublicPlayer; recoveryCode: string | null }> {
    this.freeName(name);
    const { secrets, recoveryCode } = await lockFor(password);
    // Checked again: someone may have taken the name while the password was being hashed.
    const player = { id: randomUUID(), name: this.freeName(name), ...secrets };
    await this.write([...this.file.value, player]);
    return { player: publicly(player), recoveryCode };
  }

  /** Lists again, with no password, players whose folders outlived their entries. */
  async restore(found: readonly { id: string; name: string }[]): Promise<void> {
    const players = [...this.file.value];
    for (const { id, name } of found) {
      const taken = players.some((player) => nameKey(player.name) === nameKey(name));
      players.push({
        id,
        name: taken ? `${name.slice(0, 30)} ${id.slice(0, 8)}` : name,
        password: null,
        recovery: null,
      });
    }
    await this.write(players);
  }

  async verify(id: string, password: string): Promise<PublicPlayer> {
    const player = this.stored(id);
    if (player.password) {
      await this.challenge(player, password, player.password, 'wrongPassword');
    }
    return publicly(player);
  }

  /** Replaces a forgotten password, and gives the new recovery code. */
  async recover(id: string, code: string, next: string): Promise<string | null> {
    const player = this.stored(id);
    await this.challenge(player, plainCode(code), player.recovery, 'wrongCode');
    return this.setPassword(id, next);
  }

  async rename(id: string, name: string): Promise<void> {
    await this.change(id, { name: this.freeName(name, id) });
  }

  /** Gives the new recovery code; the old one no longer works. */
  async changePassword(id: string, current: string, next: string): Promise<string | null> {
    await this.verify(id, current);
    return this.setPassword(id, next);
  }

  async remove(id: string): Promise<void> {
    await this.write(this.file.value.filter((player) => player.id !== id));
  }

  private async setPassword(id: string, password: string): Promise<string | null> {
    const { secrets, recoveryCode } = await lockFor(password);
    await this.change(id, secrets);
    return recoveryCode;
  }

  private stored(id: string): StoredPlayer {
    const player = this.file.value.find((known) => known.id === id);
    if (!player) {
      throw new Refused(say('noSuchPlayer'));
    }
    return player;
  }

  private freeName(typed: string, self?: string): string {
    const name = nameSchema.safeParse(typed).data;
    if (!name || /[\p{Cc}\p{Zl}\p{Zp}\u202A-\u202E]/u.test(name) || !/[\p{L}\p{N}\p{P}\p{S}]/u.test(name)) {
      throw new Refused(say('badName'));
    }
    const holder = this.file.value.find((player) => player.id !== self && nameKey(player.name) === nameKey(name));
    if (holder) {
      throw new Refused(say('nameTaken', { name: holder.name }));
    }
    return name;
  }

  /** A try counts as failed until it succeeds, so that many at once are slowed like many in a row. */
  private async challenge(
    { id, name }: StoredPlayer,
    typed: string,
    secret: Secret | null,
    wrong: 'wrongPassword' | 'wrongCode',
  ) {
    const { count, until } = this.failures.get(id) ?? { count: 0, until: 0 };
    if (this.now() < until) {
      throw new Refused(say('slowDown', { seconds: Math.ceil((until - this.now()) / 1000) }));
    }
    const waitSeconds = count + 1 < freeTries ? 0 : Math.min(2 ** (count + 2 - freeTries), longestWaitSeconds);
    this.failures.set(id, { count: count + 1, until: this.now() + waitSeconds * 1000 });
    if (!secret || !(await matchesSecret(typed, secret))) {
      throw new Refused(say(wrong, { name }));
    }
    this.failures.delete(id);
  }

  private change(id: string, changes: Partial<StoredPlayer>): Promise<void> {
    return this.write(this.file.value.map((player) => (player.id === id ? { ...player, ...changes } : player)));
  }

  private async write(players: StoredPlayer[]): Promise<void> {
    if (this.file.locked) {
      throw new Refused(this.file.locked);
    }
    await this.file.set(players);
  }
}
