import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["**/dist/", "**/target/", "**/build/", "examples/levels/"] },
  js.configs.recommended,
  ...typescript.configs.strict,
  {
    files: ["**/*.{js,mjs}"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  // tsc checks the sketch against p5's own declarations of its globals.
  { files: ["examples/p5/sketch.js"], rules: { "no-undef": "off" } },
];
