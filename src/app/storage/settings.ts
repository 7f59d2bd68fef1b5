import * as v from 'valibot';
import { Collection } from './collection.js';

const choice = <const T extends string>(first: T, ...rest: T[]) =>
  v.fallback(v.picklist([first, ...rest]), first);
const flag = (usual: boolean) => v.fallback(v.boolean(), usual);

/** The first value of each is its default. */
const SETTINGS = v.object({
  version: v.literal(1),
  language: choice('system', 'en', 'ja'),
  theme: choice('system', 'light', 'dark', 'contrast'),
  view: choice('2d', '3d'),
  motion: choice('system', 'full', 'reduced'),
  speech: choice('full', 'brief'),
  coordinates: flag(true),
  confirmMoves: flag(true),
  coach: flag(true),
  hints: flag(true),
  sound: flag(true),
  faceToFace: flag(false),
});

export type Settings = v.InferOutput<typeof SETTINGS>;

const stored = new Collection('settings', SETTINGS);
const DEFAULTS = v.parse(SETTINGS, { version: 1 });

/** The same object until a setting changes. */
export function settings(): Settings {
  return stored.get('app') ?? DEFAULTS;
}

export function changeSettings(change: Partial<Settings>): void {
  stored.update('app', (before = DEFAULTS) => ({ ...before, ...change }));
}
