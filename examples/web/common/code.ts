// Shows the code that a page runs.

import { byId, html } from "./dom.js";

const TOKENS = {
  comment: /\/\/.*|\/\*[^]*?\*\//,
  literal: /"[^"]*"|\b(?:\d+(?:\.\d+)?|true|false|null)\b/,
  keyword: /\b(?:const|continue|else|export|for|function|if|let|of|return)\b/,
  call: /\w+(?=\()/,
};

/** Shows a module's source in colours, from its first doc comment on. */
export function showCode(source: string): void {
  const kinds = Object.keys(TOKENS);
  const groups = Object.values(TOKENS).map((token) => `(${token.source})`);
  // After each stretch of plain text, `split` lists every group, of which one has matched.
  const parts = source.slice(source.indexOf("/**")).split(new RegExp(groups.join("|")));
  parts.forEach((part, index) => {
    const kind = kinds[(index % (kinds.length + 1)) - 1];
    if (part) byId("code").append(kind ? html("span", { class: kind }, part) : part);
  });
}
