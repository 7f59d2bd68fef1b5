/** A part of the element that is fetched the first time it is wanted, to keep the first download small. */
export class OnDemand<T> {
  private value?: T;
  private loading?: Promise<T>;

  constructor(private readonly fetch: () => Promise<T>) {}

  /** A failure is not remembered, so the next call tries again. */
  load(): Promise<T> {
    this.loading ??= this.fetch().then(
      (value) => (this.value = value),
      (error: unknown) => {
        this.loading = undefined;
        throw error;
      },
    );
    return this.loading;
  }

  /** The part if it is here. Otherwise it is sent for, and `onArrival` is called when it has come. */
  now(onArrival: () => void = () => {}): T | undefined {
    if (this.value === undefined) this.load().then(onArrival, () => {});
    return this.value;
  }
}
