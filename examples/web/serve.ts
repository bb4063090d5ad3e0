// `npm run playground`: serves the pages to this machine alone, and bundles them anew on each visit.

import { context } from "esbuild";

const folder = "examples/web";
const bundler = await context({
  entryPoints: ["platformer", "table", "atoms"].map((page) => `${folder}/${page}/main.ts`),
  outdir: `${folder}/dist`,
  bundle: true,
  target: "es2022",
  write: false,
});
await bundler.rebuild();
const { port } = await bundler.serve({ host: "127.0.0.1", servedir: folder });
console.log(`The playground is at http://127.0.0.1:${port}/ until you press Ctrl+C.`);
// Otherwise the process of the bundler would outlive this one, and go on serving.
process.once("SIGTERM", () => void bundler.dispose());
