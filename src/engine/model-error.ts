/** A network file that cannot be used. */
export class ModelError extends Error {
  override readonly name = 'ModelError';

  constructor(problem: string, options?: ErrorOptions) {
    super(`Cannot use the network: ${problem}.`, options);
  }
}
