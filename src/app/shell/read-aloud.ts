import { html, type ReactiveController, type TemplateResult } from 'lit';
import * as v from 'valibot';
import { icon, ICONS } from '../../ui/index.js';
import { PersonalCollection } from '../storage/players.js';
import { words } from '../words/words.js';
import { language } from './appearance.js';

const choice = new PersonalCollection(
  'choices',
  v.object({ version: v.literal(1), isOn: v.boolean() }),
);

const isOn = (): boolean => choice.get('read-aloud')?.isOn ?? false;

/** A little slower than usual, for a child. */
const RATE = 0.9;

/** Says a screen's words with the browser's speech, whenever they change, for a player who wants it. */
export class ReadAloud implements ReactiveController {
  private said = '';

  constructor(private readonly text: () => string) {}

  hostUpdated(): void {
    const text = isOn() ? this.text() : '';
    if (text === this.said || !('speechSynthesis' in window)) return;
    this.said = text;
    speechSynthesis.cancel();
    if (!text) return;
    const lang = language();
    const speech = Object.assign(new SpeechSynthesisUtterance(text), { lang, rate: RATE });
    // Any other voice would send the words to its maker, and be silent offline.
    const voices = speechSynthesis
      .getVoices()
      .filter((it) => it.localService && it.lang.startsWith(lang));
    speech.voice = voices.find((it) => it.default) ?? voices[0] ?? null;
    speechSynthesis.speak(speech);
  }

  hostDisconnected(): void {
    if (this.said) speechSynthesis.cancel();
    this.said = '';
  }

  /** A picture alone, since it is for those who cannot read. */
  button(): TemplateResult | null {
    if (!('speechSynthesis' in window)) return null;
    const toggle = (): void => choice.set('read-aloud', { version: 1, isOn: !isOn() });
    return html`<button
      class="round ${isOn() ? 'filled' : ''}"
      aria-label=${words().readAloud}
      aria-pressed=${isOn()}
      @click=${toggle}
    >
      ${icon(ICONS.sound)}
    </button>`;
  }
}
