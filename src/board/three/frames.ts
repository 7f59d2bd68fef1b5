interface Tween {
  readonly endsAt: number;
  readonly duration: number;
  step(share: number): void;
}

/** Renders only when asked, and for as long as something moves. */
export class Frames {
  private tweens: Tween[] = [];
  private requested = 0;

  constructor(private readonly render: (animating: boolean) => void) {}

  request(): void {
    this.requested ||= requestAnimationFrame(() => this.renderNow());
  }

  renderNow(): void {
    cancelAnimationFrame(this.requested);
    this.requested = 0;
    const now = performance.now();
    const running = this.tweens;
    this.tweens = running.filter(({ endsAt }) => endsAt > now);
    for (const { endsAt, duration, step } of running) {
      step(Math.max(0, Math.min(1, 1 - (endsAt - now) / duration)));
    }
    this.render(running.length > 0);
    if (this.tweens.length > 0) this.request();
  }

  /** Calls `step` with a share that rises from 0, and last of all with 1. */
  animate(duration: number, step: Tween['step'], delay = 0): void {
    this.tweens.push({ endsAt: performance.now() + delay + duration, duration, step });
    this.request();
  }

  stop(): void {
    cancelAnimationFrame(this.requested);
    this.requested = 0;
    this.tweens = [];
  }
}
