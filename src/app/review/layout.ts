import type { ReactiveController, ReactiveControllerHost } from 'lit';

/**
 * `phone`: all under the board. `tablet`: two columns under it. `wide`: a column beside it. `low`:
 * the same with little height. The styles go by these names, in layout.css and panel.css.
 */
export type LayoutName = 'phone' | 'tablet' | 'wide' | 'low';

/** The height of the header, the players, the graph, the buttons and a useful panel. */
const ROOM_FOR_A_PANEL = 452;

/** How the study is arranged in the window. It redraws its screen when the window changes. */
export class StudyLayout implements ReactiveController {
  constructor(private readonly screen: ReactiveControllerHost) {
    screen.addController(this);
  }

  get name(): LayoutName {
    const { width, height } = this.size;
    if (width >= 1.1 * height) return height < 620 ? 'low' : 'wide';
    return width >= 600 && height >= 900 ? 'tablet' : 'phone';
  }

  /** The tabs are in a sheet, which can be pulled up. */
  get hasSheet(): boolean {
    return this.name === 'phone' || this.name === 'low';
  }

  /** The sheet shows only its tabs until it is pulled up. */
  get isCramped(): boolean {
    const { width, height } = this.size;
    return this.hasSheet && height - (this.name === 'phone' ? width : 0) < ROOM_FOR_A_PANEL;
  }

  hostConnected(): void {
    addEventListener('resize', this.redraw);
  }

  hostDisconnected(): void {
    removeEventListener('resize', this.redraw);
  }

  /** Unlike the window's own size, this does not change with a pinch. */
  private get size(): { width: number; height: number } {
    const { clientWidth: width, clientHeight: height } = document.documentElement;
    return { width, height };
  }

  private readonly redraw = (): void => this.screen.requestUpdate();
}
