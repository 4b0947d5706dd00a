// The sounds are made here, so there is nothing to download.
import { settings } from './storage/settings.ts';

export type Sound = 'stone' | 'capture' | 'pass';

/** Each knock is a start in seconds, a pitch in hertz, a loudness and a length in seconds. */
const KNOCKS: Readonly<Record<Sound, readonly (readonly [number, number, number, number])[]>> = {
  stone: [
    [0, 1900, 0.25, 0.025],
    [0, 520, 0.3, 0.07],
  ],
  capture: [
    [0, 1900, 0.25, 0.025],
    [0, 520, 0.3, 0.07],
    [0.18, 2900, 0.12, 0.03],
    [0.25, 3400, 0.1, 0.03],
    [0.3, 2600, 0.07, 0.04],
  ],
  pass: [
    [0, 660, 0.1, 0.25],
    [0.12, 495, 0.1, 0.35],
  ],
};

let context: AudioContext | undefined;

export function playSound(sound: Sound): void {
  // Browsers keep a page silent until it has been touched, and would play the backlog all at once.
  if (!settings.value.sound || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  void context.resume();
  for (const [delay, pitch, loudness, length] of KNOCKS[sound]) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency: pitch });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
