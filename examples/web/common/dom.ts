// Finds and makes elements. Strings only ever become text nodes, so no name from a file is markup.

type Attributes = Record<string, string | number>;
type Child = Node | string;

/** The element with an id, which the page is known to have. */
export function byId<T extends Element = HTMLElement>(id: string): T {
  return document.querySelector(`#${id}`) as T;
}

export function set<T extends Element>(element: T, attributes: Attributes): T {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.append(...children);
  return set(element, attributes);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.append(...children);
  return set(element, attributes);
}

/** Writes the text of several elements, by their ids. */
export function show(texts: Record<string, string>): void {
  for (const [id, text] of Object.entries(texts)) {
    if (byId(id).textContent !== text) byId(id).textContent = text;
  }
}

/** A control of the page's form, by its name. A group of radio buttons has one `value`. */
export function control(name: string): HTMLInputElement {
  return byId<HTMLFormElement>("controls").elements.namedItem(name) as HTMLInputElement;
}

/** The pen of a canvas, which is first given a pixel for each of the screen's. */
export function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) set(canvas, { width, height });
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}
