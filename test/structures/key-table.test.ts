import fc from "fast-check";
import { expect, test } from "vitest";
import { KeyTable } from "../../src/graphs/key-table.js";

const key = fc.oneof(
  fc.nat(70),
  fc.constantFrom(-0, -1, 0.5, 2 ** 24 - 1, 2 ** 24, 2 ** 32, 2 ** 32 + 1, Infinity, "0", "1", 0n, 1n),
);

test("a key table tells apart the keys that a Map does", () => {
  fc.assert(
    fc.property(fc.array(key, { minLength: 30 }), (keys) => {
      const table = new KeyTable();
      const map = new Map();
      for (const key of [...keys, ...keys]) {
        expect(table.get(key)).toBe(map.get(key));
        if (map.has(key)) continue;
        table.add(key, map.size);
        map.set(key, map.size);
      }
      expect(table.size).toBe(map.size);
    }),
  );
});
