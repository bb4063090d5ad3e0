// `import text from "./file?text" with { type: "text" }` gives a file's text when it is bundled.
declare module "*?text" {
  const text: string;
  export default text;
}
