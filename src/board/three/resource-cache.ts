interface Disposable {
  dispose(): void;
}

/** Geometries, materials and textures: each is made once, and all are freed together. */
export class ResourceCache {
  private readonly kept = new Map<string, Disposable>();

  get size(): number {
    return this.kept.size;
  }

  get<T extends Disposable>(key: string, make: () => T): T {
    if (!this.kept.has(key)) this.kept.set(key, make());
    return this.kept.get(key) as T;
  }

  /** Frees all but those `inUse`. */
  release(inUse: ReadonlySet<unknown> = new Set()): void {
    for (const [key, resource] of this.kept) {
      if (inUse.has(resource)) continue;
      resource.dispose();
      this.kept.delete(key);
    }
  }
}
