export type Cue =
  | { readonly kind: 'stone' }
  | { readonly kind: 'block'; readonly squares: number }
  | { readonly kind: 'ball'; readonly level: number }
  | { readonly kind: 'capture'; readonly count: number }
  | { readonly kind: 'refusal' };

/** A sine tone, or noise round a pitch, that dies away. Times are in seconds. */
type Voice = readonly [
  source: 'tone' | 'noise',
  hertz: number,
  gain: number,
  length: number,
  delay?: number,
];

const MOST_RATTLES = 7;
const LONGEST_VOICE = 0.3;
/** By then every cue has ended, and the audio thread may sleep. */
const QUIET_AFTER_MS = 1500;

const varied = (value: number, share: number) => value * (1 + (Math.random() * 2 - 1) * share);

function voicesOf(cue: Cue): Voice[] {
  switch (cue.kind) {
    case 'stone':
      return [
        ['noise', 2600, 0.9, 0.035],
        ['tone', 1150, 0.2, 0.04],
        ['tone', 390, 0.22, 0.07],
      ];
    case 'block': {
      const hertz = 430 / Math.max(1, cue.squares) ** 0.42;
      return [
        ['noise', hertz * 4, 0.7, 0.045],
        ['tone', hertz * 2.3, 0.14, 0.07],
        ['tone', hertz, 0.42, 0.14],
      ];
    }
    case 'ball': {
      const hertz = 1650 * 2 ** (cue.level / 5);
      return [
        ['noise', 5200, 0.3, 0.015],
        ['tone', hertz, 0.16, 0.16],
        ['tone', hertz * 2.32, 0.06, 0.08],
      ];
    }
    case 'capture':
      return Array.from({ length: Math.min(cue.count + 2, MOST_RATTLES) }, (_, index) => [
        'noise',
        varied(3200, 0.3),
        0.7 * 0.85 ** index,
        0.04,
        0.17 + index * 0.05 + Math.random() * 0.02,
      ]);
    case 'refusal':
      return [
        ['tone', 233, 0.2, 0.2],
        ['tone', 185, 0.2, LONGEST_VOICE, 0.13],
      ];
  }
}

function noiseSource(context: AudioContext): AudioBufferSourceNode {
  const { sampleRate } = context;
  const buffer = context.createBuffer(1, sampleRate * LONGEST_VOICE, sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return new AudioBufferSourceNode(context, { buffer });
}

function sound(context: AudioContext, voice: Voice, tuning: number): void {
  const [kind, hertz, gain, length, delay = 0] = voice;
  const start = context.currentTime + delay;
  const frequency = Math.min(hertz * tuning, context.sampleRate / 2);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(varied(gain, 0.12), start + length / 30);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
  const source =
    kind === 'tone' ? new OscillatorNode(context, { frequency }) : noiseSource(context);
  const filter = new BiquadFilterNode(context, { type: 'bandpass', frequency, Q: 1.4 });
  source.connect(filter).connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}

/** The board's sounds, synthesised, and a little different each time. */
export class Sounds {
  private context?: AudioContext;
  private sleep?: ReturnType<typeof setTimeout>;

  play(cue: Cue): void {
    // Before a first gesture the browser would hold the sound back, and play it late.
    if (typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false) {
      return;
    }
    const context = (this.context ??= new AudioContext());
    // A device that cannot make sound is no reason to disturb a game.
    context.resume().catch(() => {});
    const tuning = varied(1, 0.04);
    for (const voice of voicesOf(cue)) sound(context, voice, tuning);
    clearTimeout(this.sleep);
    this.sleep = setTimeout(() => context.suspend().catch(() => {}), QUIET_AFTER_MS);
  }

  close(): void {
    clearTimeout(this.sleep);
    this.context?.close().catch(() => {});
    this.context = undefined;
  }
}
