export type Content = Node | string;

export function byId<E extends HTMLElement = HTMLElement>(id: string): E {
  return document.getElementById(id) as E;
}

/** A browser breaks a word that is too long for a line anywhere, so a long list of numbers is told to break between them. */
function breakable(content: Content): Content {
  if (typeof content !== "string" || !/\S{20}/.test(content)) return content;
  const [first, ...others] = content.split(/(?<=\d[,/])(?=\d)/);
  const holder = document.createElement("span");
  holder.append(first);
  for (const part of others) holder.append(document.createElement("wbr"), part);
  return holder;
}

/** Strings become text nodes, so nothing that a user wrote is ever read as markup. */
export function create(tag: string, className: string, ...children: Content[]): HTMLElement {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.map(breakable));
  return element;
}

export function createSVG(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: Content[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** Makes a drawing one picture for those who cannot see it. */
export function described<E extends Element>(drawing: E, description: string): E {
  drawing.setAttribute("role", "img");
  drawing.setAttribute("aria-label", description);
  return drawing;
}

export function button(className: string, onClick: () => void, ...children: Content[]): HTMLElement {
  const element = create("button", className, ...children);
  element.setAttribute("type", "button");
  element.addEventListener("click", onClick);
  return element;
}

/** Sets an element's content, unless it is already so. A screen reader would announce it again. */
export function fill(id: string, ...children: Content[]): void {
  const element = byId(id);
  const wanted = create("div", "", ...children);
  if (element.innerHTML !== wanted.innerHTML) element.replaceChildren(...wanted.childNodes);
}

/** Puts one of the library's pictures into an element, with a description for those who cannot see it. */
export function showPicture(holder: HTMLElement, svg: string, description: string): void {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  picture.querySelector(":scope > title")?.remove();
  picture.setAttribute("aria-label", description);
  holder.replaceChildren(picture);
  holder.style.minHeight = "";
}

/** Takes a picture away. Its room is kept if another is to come, so that the page does not jump. */
export function clearPicture(holder: HTMLElement, keepsRoom: boolean): void {
  holder.style.minHeight = keepsRoom ? `${holder.offsetHeight}px` : "";
  holder.replaceChildren();
}

/** The words in a data attribute of the picture that an element holds. */
export function pictureData(holder: HTMLElement, name: string): string[] {
  return holder.firstElementChild?.getAttribute(`data-${name}`)?.split(" ") ?? [];
}

/** How wide to draw a picture for an element, so that it is shown pixel for pixel. */
export function widthOf(holder: HTMLElement): number {
  return Math.max(240, holder.clientWidth);
}

/** Marks content that is about to be replaced. It stays in sight meanwhile, so that the page does not jump. */
export function setBusy(id: string, isBusy: boolean): void {
  byId(id).setAttribute("aria-busy", `${isBusy}`);
}

/** A test of whether any of some values differs from the last call's, to spare a view from being drawn again. */
export function changeWatcher(): (...values: unknown[]) => boolean {
  let latest: unknown[] | undefined;
  return (...values) => {
    const hasChanged = values.some((value, i) => !latest || value !== latest[i]);
    latest = values;
    return hasChanged;
  };
}

/** A browser may forbid storage or run out of it, and then nothing outlasts a reload. */
export function inStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export function download(name: string, type: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
