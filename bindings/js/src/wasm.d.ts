/** `build.ts` writes the file for each entry point, and inlines its bytes. */
declare module "*.wasm.zst" {
  const bytes: Uint8Array;
  export default bytes;
}
