// Frameworks set properties where an element has them, so each attribute has one that mirrors it.
import { GAME_ATTRIBUTES } from './attributes.js';

export const TEXT_ATTRIBUTES = [
  ...GAME_ATTRIBUTES,
  'view',
  'opponent',
  'level',
  'rank',
  'color',
  'src',
  'crop',
  'move',
] as const;
export const FLAG_ATTRIBUTES = [
  'readonly',
  'sound',
  'coach',
  'problem',
  'bare',
  'numbers',
] as const;

export function mirrorAttributes(prototype: HTMLElement): void {
  for (const name of [...TEXT_ATTRIBUTES, ...FLAG_ATTRIBUTES]) {
    const isFlag = FLAG_ATTRIBUTES.some((flag) => flag === name);
    Object.defineProperty(prototype, name, {
      get(this: HTMLElement) {
        return isFlag ? this.hasAttribute(name) : this.getAttribute(name);
      },
      set(this: HTMLElement, value: unknown) {
        if (value === null || value === undefined || value === false) this.removeAttribute(name);
        else this.setAttribute(name, isFlag ? '' : String(value));
      },
    });
  }
}

/** A property set before the element was defined would hide the element's own. */
export function takeOverProperties(element: HTMLElement, names: readonly string[]): void {
  for (const name of names.filter((own) => Object.hasOwn(element, own))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    try {
      Reflect.set(element, name, value);
    } catch (error) {
      // Whoever set it is no longer there to catch this.
      reportError(error);
    }
  }
}
