// What the page's two script tags define, for editors and for `npm run lint`.

import "p5/global";

declare global {
  const collide: typeof import("collide2d/proximity");
}
