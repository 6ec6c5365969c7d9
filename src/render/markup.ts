import { escapeXML } from "./escape.js";

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** A rough width of one character of the plot's font, for laying text out without measuring it. */
export const CHARACTER_WIDTH = 7;

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

/** `children` are markup. Text goes through `text` or `tooltip`, which escape it. */
export function element(
  name: string,
  attributes: Attributes,
  ...children: (string | readonly string[])[]
): string {
  const list = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${typeof value === "number" ? rounded(value) : escapeXML(value)}"`,
  );
  const content = children.flat().filter(Boolean);
  const inside = content.length > 1 ? `\n${content.join("\n")}\n` : content[0];
  return `<${name}${list.join("")}${inside ? `>${inside}</${name}>` : "/>"}`;
}

export function text(content: string, attributes: Attributes): string {
  return element("text", attributes, escapeXML(content));
}

export function tooltip(content: string): string {
  return element("title", {}, escapeXML(content));
}

/** Cuts text to about a width in pixels. */
export function fitted(content: string, width: number): string {
  const [characters, room] = [[...content], Math.max(1, Math.floor(width / CHARACTER_WIDTH))];
  return characters.length <= room ? content : `${characters.slice(0, room - 1).join("")}…`;
}

/** A rectangle, in pixels. */
export interface Area {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}
