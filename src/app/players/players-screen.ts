import { html, type TemplateResult } from 'lit';
import { hasAchieved } from '../learn/progress.js';
import { problemSets, type ProblemSet } from '../puzzles/sets/stored.js';
import { confirm } from '../shell/confirm.js';
import { BackupControls, saveBackup } from '../screens/backup-controls.js';
import { Screen } from '../shell/screen.js';
import {
  addPlayer,
  allPlayers,
  changePlayer,
  removePlayer,
  type Profile,
} from '../storage/players.js';
import { savedGames } from '../storage/saved-games.js';
import { words } from '../words/words.js';
import { portrait } from './pictures.js';
import { PlayerDialog } from './player-dialog.js';
import { resultsOf } from './results.js';
import { playerWords } from './words.js';

/** The newest sets have a column each. */
const MOST_SETS = 6;

function rowView(player: Profile, sets: readonly ProblemSet[]): TemplateResult {
  const own = playerWords();
  const { lessons, problems, games } = resultsOf(player);
  const solved = (set: ProblemSet): number =>
    set.problems.filter(({ key }) => hasAchieved(`puzzle/${key}`, player)).length;
  return html`<tr>
    <th scope="row"><span class="who">${portrait(player.picture)}${player.name}</span></th>
    <td>${lessons}</td>
    <td>${problems}</td>
    ${sets.map((set) => html`<td>${own.share(solved(set), set.problems.length)}</td>`)}
    <td>${games.won}</td>
    <td>${games.drawn}</td>
    <td>${games.lost}</td>
  </tr>`;
}

/** Every player's lessons, problems and results, for a parent or a teacher. */
function tableView(players: readonly Profile[]): TemplateResult {
  const { columns, table } = playerWords();
  const all = problemSets.entries().map(([, set]) => set);
  const sets = all.sort((a, b) => b.updatedAt - a.updatedAt).slice(0, MOST_SETS);
  const { player, lessons, problems, won, drawn, lost } = columns;
  const headings = [player, lessons, problems, ...sets.map(({ name }) => name), won, drawn, lost];
  return html`<div class="card results" role="region" aria-label=${table} tabindex="0">
    <table>
      <tr>
        ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
      ${players.map((each) => rowView(each, sets))}
    </table>
  </div>`;
}

export class PlayersScreen extends Screen {
  private readonly backup = new BackupControls(this);

  constructor(private readonly back: string) {
    super();
  }

  protected get heading(): string {
    return playerWords().title;
  }

  protected override render(): TemplateResult {
    const own = playerWords();
    const players = allPlayers();
    const add = (): void =>
      new PlayerDialog(players.length > 0 ? own.add : own.nameFirst, addPlayer).open();
    return html`<div class="page players">
      ${this.header(this.back)}
      ${players.length > 0 ? tableView(players) : html`<p>${own.about}</p>`}
      <ul class="listings">
        ${players.map((player) => this.line(player, players.length > 1))}
      </ul>
      <div class="buttons">
        <button class="button filled" aria-haspopup="dialog" @click=${add}>
          ${players.length > 0 ? own.add : own.nameFirst}
        </button>
      </div>
      <h2>${own.gather}</h2>
      <p class="help">${own.gatherHelp}</p>
      ${this.backup.view()}
    </div>`;
  }

  private line(player: Profile, mayRemove: boolean): TemplateResult {
    const own = playerWords();
    const change = (): void =>
      new PlayerDialog(
        own.changeOne(player.name),
        (look) => changePlayer(player, look),
        player,
      ).open();
    const remove = html`<button
      class="button danger"
      aria-label=${own.removeOne(player.name)}
      @click=${() => this.askToRemove(player)}
    >
      ${own.remove}
    </button>`;
    return html`<li class="card">
      <span class="listing">${portrait(player.picture)}<b>${player.name}</b></span>
      <span class="buttons">
        <button class="button" aria-label=${own.changeOne(player.name)} @click=${change}>
          ${own.change}
        </button>
        ${mayRemove ? remove : ''}
      </span>
    </li>`;
  }

  private async askToRemove(player: Profile): Promise<void> {
    const own = playerWords();
    const { lessons, problems } = resultsOf(player);
    const isAgreed = await confirm({
      title: own.askRemove(player.name),
      warning: own.lost(lessons, problems, savedGames.of(player).entries().length),
      yes: words().list.reallyDelete,
      offer: { label: own.exportFirst, run: saveBackup },
    });
    if (isAgreed) await removePlayer(player);
    this.querySelector('h1')?.focus();
  }
}

customElements.define('kokyu-players', PlayersScreen);
