import { counted } from '../../ui/index.js';
import { language } from '../shell/appearance.js';

const en = {
  title: 'Players',
  about:
    'Several people can share this device, each with their own lessons, problems and games. Names stay here, and never go to a server.',
  who: 'Who is playing',
  unnamed: 'Me',
  nameFirst: 'Name the first player',
  add: 'Add a player',
  name: 'First name',
  picture: 'Picture',
  pictures: {
    cat: 'Cat',
    fish: 'Fish',
    bird: 'Bird',
    rabbit: 'Rabbit',
    star: 'Star',
    moon: 'Moon',
    sun: 'Sun',
    flower: 'Flower',
    tree: 'Tree',
    apple: 'Apple',
    boat: 'Boat',
    rocket: 'Rocket',
  },
  taken: 'Another player has this name and picture.',
  save: 'Save',
  change: 'Change',
  changeOne: (name: string) => `Change ${name}`,
  remove: 'Remove',
  removeOne: (name: string) => `Remove ${name}`,
  askRemove: (name: string) => `Remove ${name}?`,
  lost: (lessons: number, problems: number, games: number) =>
    `${counted(lessons, 'finished lesson')}, ${counted(problems, 'solved problem')}, ${counted(games, 'game')}, their rating and their mistakes will be gone.`,
  exportFirst: 'Export first',
  table: 'Every player’s results',
  columns: {
    player: 'Player',
    lessons: 'Lessons',
    problems: 'Problems',
    won: 'Won',
    drawn: 'Drawn',
    lost: 'Lost',
  },
  share: (solved: number, all: number) => `${solved} of ${all}`,
  gather: 'Gather several devices',
  gatherHelp:
    'Export on each one, and import the files here. Players with the same name and picture become one.',
  against: 'Against',
  guest: 'Someone else',
  rating: 'Problem rating',
  level: 'Level of “Match me”',
  fromTo: (first: number, firstDay: string, last: number, lastDay: string) =>
    `From ${first} on ${firstDay} to ${last} on ${lastDay}.`,
};

const ja: typeof en = {
  title: 'プレイヤー',
  about:
    'この端末を何人かで使えます。レッスン、問題、対局は一人ずつ記録されます。名前はこの端末の中だけにあり、サーバーには送りません。',
  who: 'だれがつかう？',
  unnamed: 'わたし',
  nameFirst: '最初の人に名前をつける',
  add: 'プレイヤーを加える',
  name: 'なまえ',
  picture: 'え',
  pictures: {
    cat: 'ねこ',
    fish: 'さかな',
    bird: 'とり',
    rabbit: 'うさぎ',
    star: 'ほし',
    moon: 'つき',
    sun: 'たいよう',
    flower: 'はな',
    tree: 'き',
    apple: 'りんご',
    boat: 'ふね',
    rocket: 'ロケット',
  },
  taken: '同じ名前と絵の人がいます。',
  save: '保存',
  change: '変更',
  changeOne: (name) => `${name}を変更`,
  remove: '削除',
  removeOne: (name) => `${name}を削除`,
  askRemove: (name) => `${name}を削除しますか？`,
  lost: (lessons, problems, games) =>
    `終えたレッスン${lessons}個、解いた問題${problems}問、対局${games}局、レーティングとまちがいノートが消えます。`,
  exportFirst: '先に書き出す',
  table: 'みんなの成績',
  columns: {
    player: 'プレイヤー',
    lessons: 'レッスン',
    problems: '問題',
    won: '勝ち',
    drawn: '引き分け',
    lost: '負け',
  },
  share: (solved, all) => `${solved} / ${all}`,
  gather: 'ほかの端末の記録を集める',
  gatherHelp:
    'それぞれの端末で書き出したファイルを、ここで読みこみます。名前と絵が同じ人は、一人にまとめます。',
  against: '相手',
  guest: 'ほかの人',
  rating: '問題のレーティング',
  level: '「強さを合わせる」のレベル',
  fromTo: (first, firstDay, last, lastDay) =>
    `${firstDay}の${first}から、${lastDay}の${last}まで。`,
};

export const playerWords = (): typeof en => ({ en, ja })[language()];
