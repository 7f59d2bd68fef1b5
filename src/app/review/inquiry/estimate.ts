import { Random } from '../../../core/random.js';
import { placeName, placeRows, type Mark, type Scene } from '../../../core/scene.js';
import type { Analysis } from '../../../engine/types.js';
import type { Transcript } from '../../../games/transcript.js';
import { explainLead } from '../../../review/explain.js';
import { analyzeWith } from '../../../review/mistake.js';
import { playOutOwnership } from '../../../review/ownership.js';
import { voiceOf } from '../../../ui/index.js';
import { boardWords } from '../../shell/appearance.js';
import { Inquiry } from './inquiry.js';
import { inquiryWords } from './words.js';

const THINKING_MS = 700;
const PLAY_OUT_VISITS = 40;
/** Fainter ownership is noise. */
const LEAST_OWNERSHIP = 0.2;

/** Who leads, and who will own each point. It names no move. */
export class Estimate extends Inquiry {
  private lead?: number;
  private ownership: Analysis['ownership'] = {};

  constructor(transcript: Transcript, onChange: () => void) {
    super(transcript, onChange);
    this.work(async (client, signal) => {
      const analysis = await analyzeWith(client, { timeMs: THINKING_MS, signal })(transcript);
      ({ scoreLead: this.lead, ownership: this.ownership } = analysis);
      this.changed();
      if (transcript.options.game === 'go') return;
      const search = analyzeWith(client, { visits: PLAY_OUT_VISITS, signal });
      for await (this.ownership of playOutOwnership(search, transcript, new Random(1)))
        this.changed();
    });
  }

  decorate(scene: Scene): Scene {
    const shades = placeRows(scene.surface, 0)
      .flat()
      .flatMap((place): Mark[] => {
        const owner = this.ownership[placeName(this.view.scene.surface, place)] ?? 0;
        const [color, weight] = [owner > 0 ? 'black' : 'white', Math.abs(owner)] as const;
        const isOwn = this.view.pieceAt(place)?.color === color;
        return weight < LEAST_OWNERSHIP || isOwn
          ? []
          : [{ ...place, kind: 'territory', color, weight }];
      });
    return { ...scene, marks: [...shades, ...scene.marks] };
  }

  protected answer(): string {
    const { lead, view } = this;
    return lead === undefined
      ? inquiryWords().estimating
      : explainLead(voiceOf(boardWords(), view), lead);
  }
}
