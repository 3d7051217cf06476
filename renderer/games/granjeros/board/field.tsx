import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '#renderer/kit/button.tsx';
import { isPlayedByTouch } from '#renderer/kit/page.ts';
import { language, t } from '#renderer/kit/session.ts';
import { useKeys } from '#renderer/kit/use-keys.ts';
import { Board, type Pointing } from '#renderer/stage/board.tsx';
import { cellRect, sameCell, type GridCell, type Size } from '#renderer/stage/geometry.ts';
import { looksOf } from '#shared/games/granjeros/art/looks.ts';
import type { Plant } from '#shared/games/granjeros/art/plants.ts';
import { cropName } from '#shared/games/granjeros/crop-names.ts';
import { describePlot, plotAt, refOf } from '#shared/games/granjeros/rules/plots.ts';
import { ripensInTime } from '#shared/games/granjeros/rules/wasted-seed.ts';
import type { Farm, Field, GranjerosSetup, PlotRef } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import { say } from '../messages';
import { choreFor, thirstOf } from '../orders';
import type { Shown } from './gaze';
import { cellsAlong, layOut } from './layout';
import { fieldScene, type FieldFrame } from './scene';
import { useCamera } from './use-camera';
import { usePinch } from './use-pinch';
import { useReaping } from './use-reaping';
import { withRemains } from './use-remains';

const magnifier = 'M10.5 17.5a7 7 0 1 0 0-14 7 7 0 0 0 0 14zM16 16l5 5M7.5 10.5h6';
const zoomIcons = { in: { path: `${magnifier}M10.5 7.5v6` }, out: { path: magnifier } };

interface FieldProps extends Shown {
  readonly setup: GranjerosSetup;
  readonly farm: Farm;
  readonly owner: string;
  /** This field as the farm's previous turn left it. */
  readonly lastTurn: Field | undefined;
  readonly plants: readonly Plant[];
  /** The seed in hand; null while this field cannot be worked. */
  readonly crop: number | null;
  onStroke(plots: readonly PlotRef[]): void;
  /** For the rail beside the board. */
  readonly children: ComponentChildren;
  /** For the board's other side. */
  readonly aside: ComponentChildren;
}

/** One field, to be worked by clicks, taps, strokes or keys. */
export function FieldBoard({
  setup,
  farm,
  owner,
  lastTurn,
  plants,
  seat,
  field,
  crop,
  onStroke,
  children,
  aside,
}: FieldProps) {
  const { rows, columns } = setup;
  const [cursor, setCursor] = useState<GridCell>({ row: 0, column: 0 });
  const [pointed, setPointed] = useState<readonly GridCell[]>([]);
  const gesture = useRef<{ kind: 'stroke' | 'pan'; last: GridCell; cells: GridCell[] } | null>(null);
  const lens = useCamera(setup);
  const { camera } = lens;
  const pinch = usePinch(lens);
  // How to move a zoomed field is said until it is first touched.
  const [hinted, setHinted] = useState(false);
  // A finger cannot hover, so the plot that it last tapped keeps its caption.
  const [tapped, setTapped] = useState<GridCell | null>(null);
  useLayoutEffect(() => setTapped(null), [seat, field, farm.turn, camera.zoom]);

  const refs = (cells: readonly GridCell[]) => cells.map((cell) => ({ ...cell, field }));
  const indexOf = ({ row, column }: GridCell) => row * columns + column;
  const plots = itemAt(farm.fields, field);
  // `looks` and `frame` stay the same objects until they change, since a new one redraws the canvas.
  const standing = useMemo(() => withRemains(looksOf(setup, farm, plots), lastTurn), [farm, field, lastTurn]);
  const looks = useReaping(standing, setup.mercado && lastTurn, farm, seat);
  const work = crop === null ? null : choreFor(setup, farm, refs(pointed));
  const frame = useMemo((): FieldFrame => {
    const aim = work && crop !== null ? { chore: work.chore, crop, plots: work.plots.map(indexOf) } : null;
    const { turn, coins, store } = farm;
    return { size: setup, plants, seat, field, turn, coins, stored: store.length, looks, camera, aim };
  }, [looks, seat, camera, pointed, crop]);

  const rest = (cell: GridCell | null) =>
    setPointed((last) => (last.length <= 1 && sameCell(last[0] ?? null, cell) ? last : cell ? [cell] : []));
  const seenAt = (at: Pointing) => (sameCell(lens.reachOf(at), lens.pointOf(at)) ? at.cell : null);
  const press = (at: Pointing, event: PointerEvent) => {
    setTapped(null);
    const pinches = pinch.press(at, event);
    setHinted(hinted || pinches || camera.zoom > 0);
    if (pinches) {
      move(null);
      return;
    }
    const cell = event.button === 0 ? seenAt(at) : null;
    const onlyLooks = event.pointerType === 'touch' && crop === null;
    gesture.current = {
      kind: cell && !onlyLooks ? 'stroke' : 'pan',
      last: lens.pointOf(at),
      cells: cell ? [cell] : [],
    };
    rest(cell);
    setCursor(cell ?? cursor);
  };
  const move = (at: Pointing | null) => {
    const going = gesture.current;
    if (!going || !at) {
      gesture.current = null;
      rest(at && seenAt(at));
    } else if (going.kind === 'pan') {
      lens.hold(going.last, at);
    } else {
      const [from, known] = [going.last, going.cells.length];
      going.last = lens.reachOf(at);
      for (const cell of cellsAlong(setup, from, going.last)) {
        if (!going.cells.some((other) => sameCell(other, cell))) {
          going.cells.push(cell);
        }
      }
      if (going.cells.length > known) {
        setPointed([...going.cells]);
      }
    }
  };
  const release = (_: Pointing, { pointerType }: PointerEvent) => {
    const cells = gesture.current?.cells ?? [];
    const tap = pointerType === 'touch' && cells.length === 1 ? itemAt(cells, 0) : null;
    gesture.current = null;
    rest(null);
    setTapped(tap);
    // A tap on a plot with nothing to be done asks what is there, and is not a mistake to refuse.
    const onlyAsks = tap && (crop === null || !choreFor(setup, farm, refs(cells)));
    if (cells.length > 0 && !onlyAsks) {
      onStroke(refs(cells));
    }
  };
  const goTo = (cell: GridCell) => {
    setCursor(cell);
    lens.show(cell);
    rest(cell);
  };
  useKeys(({ key }) => {
    const steps = { '+': 1, '=': 1, '-': -1 }[key];
    if (steps) {
      lens.zoomOn(cursor, steps);
    } else if (key === 'Escape' && gesture.current) {
      move(null);
    } else {
      return false;
    }
    return true;
  });

  const caption = () => {
    const [only] = refs(tapped ? [...pointed, tapped] : pointed);
    if (work && crop !== null && (pointed.length > 1 || work.chore === 'sow')) {
      const { cost, thirst } = itemAt(setup.crops, crop);
      const count = work.plots.length;
      const water = work.chore === 'sow' ? count * thirst : thirstOf(setup, farm, work.plots);
      const late = work.chore === 'sow' && !ripensInTime(setup, farm, crop);
      return say(late ? 'lateStroke' : `${work.chore}Stroke`, {
        count,
        crop: cropName(setup, crop),
        coins: count * cost,
        water,
      });
    }
    if (only) {
      return describePlot(setup, farm, plotAt(setup, farm, only) ?? null);
    }
    return camera.zoom > 0 && !hinted && isPlayedByTouch() && say('twoFingers');
  };
  const said = caption();
  const cellRects = (size: Size) => {
    lens.measured(size);
    const layout = layOut(size, setup, camera);
    return (cell: GridCell) => cellRect(layout, cell);
  };
  // Putting 400 plots into words takes most of a frame, and hovering and panning change none of them.
  const labels = useMemo(
    () =>
      plots.map((plot, index) => {
        const { row, column } = refOf(setup, field, index);
        return t(say('plotLabel', { row: row + 1, column: column + 1, plot: describePlot(setup, farm, plot) }));
      }),
    [farm, field, language.value],
  );

  return (
    <div class="granjeros-land">
      <div class="granjeros-rail">
        {children}
        {lens.most > 0 && (
          <>
            <Button
              label={say('zoomIn')}
              icon={zoomIcons.in}
              iconOnly
              repeats
              disabled={camera.zoom === lens.most}
              onClick={() => lens.zoomOn(cursor, 1)}
            />
            <Button
              label={say('zoomOut')}
              icon={zoomIcons.out}
              iconOnly
              repeats
              disabled={camera.zoom === 0}
              onClick={() => lens.zoomOn(cursor, -1)}
            />
          </>
        )}
      </div>
      <Board
        label={say('board', { field: field + 1, player: owner, rows, columns })}
        scene={fieldScene}
        frame={frame}
        rows={rows}
        columns={columns}
        cellRects={cellRects}
        cellLabel={(cell) => itemAt(labels, indexOf(cell))}
        cursor={cursor}
        onCursor={goTo}
        onActivate={(cell) => onStroke(refs([cell]))}
        onPointerDown={press}
        // Under the assignment's rules, two clicks sow a plot and water it.
        repeats={!setup.mercado}
        onPointerMove={(at, event) => pinch.move(at, event) || move(at)}
        onPointerUp={release}
        onWheel={lens.turnWheel}
      >
        {said && (
          <p class="granjeros-caption" aria-hidden="true">
            {t(said)}
          </p>
        )}
      </Board>
      {aside}
    </div>
  );
}
