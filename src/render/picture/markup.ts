import { escapeXML } from "../escape.js";
import { rounded } from "./shapes.js";

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** `children` are markup. Text must first go through `escapeXML` or `tooltip`. */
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

export function tooltip(content: string | undefined): string {
  return content === undefined ? "" : element("title", {}, escapeXML(content));
}
