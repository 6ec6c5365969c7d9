import fc from "fast-check";

export const smallPositions = fc.oneof(
  fc.array(fc.nat(12), { maxLength: 3 }),
  fc.array(fc.nat(6), { minLength: 4, maxLength: 4 }),
  fc.array(fc.nat(3), { minLength: 5, maxLength: 7 }),
);

/** A bonus as [top, bottom]. */
export const ratios = fc
  .integer({ min: 1, max: 5 })
  .chain((bottom) => fc.tuple(fc.integer({ min: -25 * bottom, max: 25 * bottom }), fc.constant(bottom)));
