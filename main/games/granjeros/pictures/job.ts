import type { Job } from '#main/worker/job.ts';
import { portraitSvg, type Portrait } from '#shared/games/granjeros/art/portrait.ts';
import { encodeBmp } from './bmp';
import { rasterise } from './rasterise';

/** Draws a farm, and returns the bytes of its BMP file. */
export const pictureJob: Job<Portrait, Uint8Array> = {
  name: 'granjeros:picture',
  async run(portrait, { assets, cancelled }) {
    const pixels = cancelled() ? null : await rasterise(portraitSvg(portrait), assets);
    return pixels && !cancelled() ? encodeBmp(pixels) : new Uint8Array();
  },
};
