import { settings } from './session';

/** One struck note. Times are in milliseconds. */
export interface Note {
  /** Its pitch; for noise, the middle of its band. */
  readonly hz: number;
  /** Where the pitch slides to. */
  readonly toHz?: number;
  readonly ms: number;
  readonly at?: number;
  readonly wave?: 'sine' | 'triangle' | 'sawtooth' | 'noise';
  /** From 0 to 1. */
  readonly gain?: number;
}

/** Every sound is synthesised from a few notes, so the app ships no recordings. */
export type Sound = readonly Note[];

/** Notes one after another, `step` milliseconds apart. */
export function melody(pitches: readonly number[], step: number, note: Omit<Note, 'hz'>): Sound {
  return pitches.map((hz, index) => ({ ...note, hz, at: (note.at ?? 0) + index * step }));
}

export const sounds = {
  tap: [{ hz: 520, toHz: 380, ms: 60, gain: 0.25 }],
  refused: melody([220, 185], 90, { ms: 120, wave: 'triangle', gain: 0.35 }),
  undone: [{ hz: 480, toHz: 300, ms: 130, gain: 0.3 }],
  redone: [{ hz: 300, toHz: 480, ms: 130, gain: 0.3 }],
  yourTurn: melody([660, 880], 100, { at: 300, ms: 200, gain: 0.25 }),
  won: melody([523, 659, 784, 1047], 110, { at: 420, ms: 480, wave: 'triangle', gain: 0.4 }),
  lost: melody([392, 330, 262], 170, { at: 420, ms: 460, gain: 0.4 }),
  draw: melody([440, 440], 190, { at: 420, ms: 340, wave: 'triangle', gain: 0.35 }),
} satisfies Record<string, Sound>;

const quietMs = 3000;
let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;
let sleep: number | undefined;

function whiteNoise(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}

function strike(
  context: AudioContext,
  { hz, toHz = hz, ms, at = 0, wave = 'sine', gain = 0.5 }: Note,
  volume: number,
): void {
  const start = context.currentTime + at / 1000;
  const end = start + ms / 1000;
  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(context, { buffer: (noise ??= whiteNoise(context)), loop: true })
      : new OscillatorNode(context, { type: wave });
  const pitched =
    source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(context, { type: 'bandpass' }));
  if (pitched instanceof OscillatorNode || pitched instanceof BiquadFilterNode) {
    pitched.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, end);
  }
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain * volume, start + 0.005)
    .exponentialRampToValueAtTime(0.0001, end);
  pitched.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}

let allowed = true;

function wakeAudio(): AudioContext {
  const context = (audio ??= new AudioContext());
  void context.resume();
  // A running context keeps an audio thread busy, even in silence.
  clearTimeout(sleep);
  sleep = window.setTimeout(() => void context.suspend(), quietMs);
  return context;
}

/** A browser allows sound only once it has been started by a touch or a key. Until then, notes would pile up. */
export function startSoundAtFirstTouch(): void {
  allowed = false;
  const start = () => {
    allowed = true;
    if (!settings.peek().muted) {
      wakeAudio();
    }
  };
  // At every one, since a phone that has slept may have taken its leave back.
  ['pointerup', 'keydown'].forEach((gesture) => addEventListener(gesture, start, true));
}

export function play(sound: Sound): void {
  const { muted, volume } = settings.peek();
  if (!allowed || muted || volume === 0 || sound.length === 0) {
    return;
  }
  const context = wakeAudio();
  sound.forEach((note) => strike(context, note, volume ** 2));
}
