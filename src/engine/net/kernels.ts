import { fromBase64 } from './bytes.js';
import { ModelError } from '../model-error.js';

const PAGE_BYTES = 65536;
const CACHE_LINE = 64;

/** The functions of kernels/, which documents them. Every argument is an address or a count. */
type Kernels = { readonly memory: WebAssembly.Memory; heapStart(): number } & Record<
  | 'activate'
  | 'add'
  | 'convolvePlanes'
  | 'convolveSparse'
  | 'convolveTiles'
  | 'multiply'
  | 'pool'
  | 'sumZones',
  (...words: number[]) => void
>;

interface NodeProcess {
  getBuiltinModule?(name: 'node:v8'): { setFlagsFromString(flags: string): void };
}

let compiled: WebAssembly.Module | undefined;

/** Node 20 has relaxed SIMD only behind a flag, which may be set as it runs. */
function allowRelaxedSimd(): void {
  const { process } = globalThis as { process?: NodeProcess };
  process?.getBuiltinModule?.('node:v8').setFlagsFromString('--experimental-wasm-relaxed-simd');
}

/** The two builds give the same results. The relaxed one is faster, where it is understood. */
async function fastestBuild(): Promise<Uint8Array<ArrayBuffer>> {
  const relaxed = fromBase64((await import('./built/relaxed-kernels.js')).default);
  if (!WebAssembly.validate(relaxed)) allowRelaxedSimd();
  if (WebAssembly.validate(relaxed)) return relaxed;
  return fromBase64((await import('./built/kernels.js')).default);
}

/** Gives nothing in an old browser, or under a Content-Security-Policy without 'wasm-unsafe-eval'. */
async function compile(): Promise<WebAssembly.Module | undefined> {
  if (typeof WebAssembly === 'undefined') return undefined;
  compiled ??= await WebAssembly.compile(await fastestBuild()).catch(() => undefined);
  return compiled;
}

export async function canRunKernels(): Promise<boolean> {
  return (await compile()) !== undefined;
}

/** The kernels with a memory of their own, which is freed with them. */
export class KernelInstance {
  private top: number;

  private constructor(readonly kernels: Kernels) {
    this.top = kernels.heapStart();
  }

  static async create(): Promise<KernelInstance> {
    const module = await compile();
    if (!module) throw new ModelError('this browser or page does not allow WebAssembly with SIMD');
    const instance = await WebAssembly.instantiate(module);
    return new KernelInstance(instance.exports as Kernels);
  }

  /** Replaced whenever the memory grows, so views of it must not be kept. */
  get buffer(): ArrayBuffer {
    return this.kernels.memory.buffer;
  }

  /** The address of `bytes` zeros. */
  allocate(bytes: number): number {
    const address = Math.ceil(this.top / CACHE_LINE) * CACHE_LINE;
    const missing = address + bytes - this.buffer.byteLength;
    try {
      if (missing > 0) this.kernels.memory.grow(Math.ceil(missing / PAGE_BYTES));
    } catch (cause) {
      throw new ModelError('it needs more memory than this device gives', { cause });
    }
    this.top = address + bytes;
    return address;
  }

  /** The address of a copy. */
  store(data: ArrayBuffer): number {
    const address = this.allocate(data.byteLength);
    new Uint8Array(this.buffer, address).set(new Uint8Array(data));
    return address;
  }
}
