import { svgAddress } from '#renderer/kit/svg-address.ts';
import { svgOf, type Drawing } from '#shared/games/granjeros/art/drawing.ts';

const addresses = new WeakMap<Drawing, string>();

/** A drawing in the page. It only ever repeats what the words beside it say. */
export function Art({ of }: { of: Drawing }) {
  const address = addresses.get(of) ?? svgAddress(svgOf(of));
  addresses.set(of, address);
  return <img class="granjeros-art" src={address} alt="" draggable={false} />;
}
