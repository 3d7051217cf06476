import { useRef, useState } from 'preact/hooks';
import type { Pointing } from '#renderer/stage/board.tsx';
import { cellRect, centreOf, type GridCell, type Size } from '#renderer/stage/geometry.ts';
import type { Size as FieldSize } from '#shared/games/granjeros/types.ts';
import { cameraHolding, cameraShowing, clamp, fieldPoint, inSight, layOut, mostZoom, wholeField } from './layout';

/** How far a wheel or a touchpad goes for one step of zoom. */
const wheelStep = 60;

/** Zoom and pan over a field. */
export function useCamera(field: FieldSize) {
  const [camera, setCamera] = useState(wholeField);
  const board = useRef<Size>({ width: 1, height: 1 });
  const wheel = useRef(0);
  const most = mostZoom(field);
  const pointOf = (at: Pointing) => fieldPoint(layOut(at.size, field, camera), at);
  const stepped = (zoom: number, steps: number) => clamp(zoom + steps, 0, most);
  return {
    camera,
    most,
    pointOf,
    /** Like `pointOf`, but a stroke that leaves the board works no plot that is out of sight. */
    reachOf(at: Pointing): GridCell {
      const layout = layOut(at.size, field, camera);
      return fieldPoint(layout, inSight(at.size, layout, at));
    },
    measured: (size: Size) => (board.current = size),
    show: (cell: GridCell) => setCamera((last) => cameraShowing(board.current, field, last, cell)),
    /** Keeps a point of the field under the pointer, at this zoom or the nearest that the field has. */
    hold(held: GridCell, at: Pointing, zoom = camera.zoom): void {
      if (camera.zoom > 0 || zoom > 0) {
        setCamera(cameraHolding(at.size, field, stepped(zoom, 0), held, at));
      }
    },
    zoomOn(cell: GridCell, steps: number): void {
      setCamera((last) => {
        const layout = layOut(board.current, field, last);
        const under = centreOf(cellRect(layout, cell));
        const zoomed = cameraHolding(board.current, field, stepped(last.zoom, steps), fieldPoint(layout, under), under);
        return cameraShowing(board.current, field, zoomed, cell);
      });
    },
    turnWheel(at: Pointing, event: WheelEvent): void {
      event.preventDefault();
      wheel.current += event.deltaY;
      if (Math.abs(wheel.current) >= wheelStep) {
        setCamera(cameraHolding(at.size, field, stepped(camera.zoom, -Math.sign(wheel.current)), pointOf(at), at));
        wheel.current = 0;
      }
    },
  };
}
