import { confirm } from '#renderer/kit/dialog.tsx';
import { play, sounds } from '#renderer/kit/sound.ts';
import type { MatchClient } from '#renderer/match/client.ts';
import { say as sayGame } from '#shared/contract/messages.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { granjeros } from '#shared/games/granjeros/game.ts';
import { say as sayRules } from '#shared/games/granjeros/messages.ts';
import { cautionsFor } from '#shared/games/granjeros/rules/cautions.ts';
import { currentFarm } from '#shared/games/granjeros/rules/plots.ts';
import {
  isMercado,
  type Farm,
  type GranjerosAction,
  type GranjerosSetup,
  type GranjerosView,
  type MercadoView,
} from '#shared/games/granjeros/types.ts';
import { refuse, type Result } from '#shared/result.ts';
import { say } from './messages';
import { Cautions } from './panels/cautions';

/** Whether to go ahead with an action: at once, unless it would cost something that the player may not have seen. */
async function agreed(view: GranjerosView, action: GranjerosAction): Promise<boolean> {
  const cautions = cautionsFor(view, action);
  const kind = action.type === 'end' || action.type === 'sell' || action.type === 'sow' ? action.type : 'ship';
  // Players press Enter twice to sow and water a plot. A `danger` button is not the dialog's default, so the second
  // press cannot confirm the sowing.
  const yes = { label: say(`${kind}Anyway`), ...(kind === 'sow' && { look: 'danger' as const }) };
  return (
    cautions.length === 0 || confirm({ title: say(`${kind}Question`), body: <Cautions of={cautions} />, action: yes })
  );
}

/** Asks for the same confirmations for a typed command as for the button that does the same. */
export async function allowCommand(line: string, { view }: Snapshot<GranjerosView>): Promise<boolean> {
  const parsed = granjeros.parseCommand(line, view);
  for (const action of parsed.ok && parsed.value.kind === 'act' ? parsed.value.actions : []) {
    if (!(await agreed(view, action))) {
      return false;
    }
  }
  return true;
}

type Plan = Result<GranjerosAction | readonly GranjerosAction[]>;
export type Order = (setup: GranjerosSetup, farm: Farm, view: GranjerosView) => Plan;
export type Farmhand = (order: Order) => void;

/** An order that needs the market. */
export function inMercado(plan: (view: MercadoView) => Plan): Order {
  return (_setup, _farm, view) => (isMercado(view) ? plan(view) : refuse(sayRules('onlyInMercado')));
}

/**
 * Carries out orders one by one. Each becomes an action only when those before it are played, so that a quick
 * "harvest all, ship all" ships what has just been harvested.
 */
export function farmhandFor(match: MatchClient<GranjerosAction>): Farmhand {
  let queue = Promise.resolve();
  async function carryOut(order: Order): Promise<void> {
    if (!match.admits()) {
      return;
    }
    const { view, awaiting } = match.snapshot as Snapshot<GranjerosView>;
    const plan = awaiting === 'person' ? order(view.setup, currentFarm(view), view) : refuse(sayGame('over'));
    if (!plan.ok) {
      match.tell([plan.reason], 'refusal');
      play(sounds.refused);
      return;
    }
    for (const action of [plan.value].flat()) {
      if (await agreed(view, action)) {
        await match.act(action);
      }
    }
  }
  return (order) => {
    queue = queue.then(() => carryOut(order)).catch(reportError);
  };
}
