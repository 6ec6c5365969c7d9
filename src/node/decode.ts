import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** What stands in the text for each byte that is not UTF-8, such as a letter or a dash of Windows-1252. */
export const UNREADABLE = "\ufffd";

/** The text of a file in UTF-8, or in UTF-16 with a BOM. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, "utf-8");
}
