/// <reference lib="esnext.disposable" preserve="true" />

/** An object with memory in the library, which goes when the object is collected. */
export abstract class Freeable {
  /** Gives the memory back now. A later use is an error. */
  abstract free(): void;

  /** Frees it at the end of a `using` block. */
  [Symbol.dispose](): void {
    this.free();
  }
}
