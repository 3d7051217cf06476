import { gooseBody, gooseLayers, gooseLegs, gooseScarf } from '#shared/games/oca/goose-shape.ts';

/** A standing goose in a scarf. It faces right, unless it is `mirrored`. */
export function Goose({ scarf = '#e4573d', mirrored = false }: { scarf?: string; mirrored?: boolean }) {
  return (
    <svg class="oca-goose" viewBox="-64 -126 128 130" aria-hidden="true">
      <g transform={mirrored ? 'scale(-1 1)' : undefined}>
        <path d={gooseLegs} fill="#f58f1e" />
        <path d={gooseBody} stroke="#6b4d30" stroke-width="3.5" stroke-linejoin="round" />
        {gooseLayers.map(([path, fill]) => (
          <path key={path} d={path} fill={fill} />
        ))}
        <path d={gooseScarf} fill={scarf} />
      </g>
    </svg>
  );
}
