import { svgAddress } from '#renderer/kit/svg-address.ts';
import { svgOf, type Drawing } from '#shared/games/granjeros/art/drawing.ts';

const addresses = new WeakMap<Drawing, string>();

/** A drawing as an `<img>`. It has no alt text, since it only repeats the words beside it. */
export function Art({ of }: { of: Drawing }) {
  const address = addresses.get(of) ?? svgAddress(svgOf(of));
  addresses.set(of, address);
  return <img class="granjeros-art" src={address} alt="" draggable={false} />;
}
