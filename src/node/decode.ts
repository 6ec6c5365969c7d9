/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its BOM. */
export function decode(bytes: Uint8Array): string {
  // Without a BOM, UTF-16 shows itself by the zero byte of its first ASCII character.
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Unless it is streaming, Node 20 decodes this as Latin-1, which has no dashes or curly quotes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}
