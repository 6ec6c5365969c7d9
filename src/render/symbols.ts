// The signs beyond ASCII that this library reads or writes, and their kin, spelled for programs that take no Unicode.

interface Spelling {
  /** For math mode, with no package. */
  readonly tex: string;
  readonly ascii: string;
}

/** A sign, its TeX and its ASCII. */
const SIGNS: string = String.raw`
  − - -              ± \pm +-              ∓ \mp -+            × \times x          · \cdot *
  ⋅ \cdot *          ∗ \ast *              ⁄ / /               ∕ / /               ⊕ \oplus xor
  ≤ \le <=           ≥ \ge >=              ≠ \ne !=            ≡ \equiv ==         ≈ \approx ~=
  ∥ \parallel ||     ‖ \| ||               ∞ \infty infinity   … \ldots ...        ′ ' '
  ∪ \cup U           ∩ \cap intersect      ∈ \in in            ∉ \notin not_in     ∅ \emptyset {}
  ⊂ \subset subset   ⊆ \subseteq subset    ⟨ \langle <         ⟩ \rangle >         ℓ \ell l
  ↑ \uparrow ^       ↓ \downarrow v        ⇑ \Uparrow ^^       ⇓ \Downarrow vv     ↦ \mapsto |->
  → \to ->           ← \leftarrow <-       ⌊ \lfloor floor(    ⌋ \rfloor )         ⌈ \lceil ceiling(
  ⌉ \rceil )         ² {}^2 ^2             ³ {}^3 ^3           µ \mu mu            ϵ \epsilon epsilon
  ϑ \vartheta theta  ϕ \phi phi            ϱ \varrho rho       ϖ \varpi pi         ℵ \aleph aleph`;

/** From α to ω. TeX's own \epsilon and \phi are the other shapes of those letters. */
const GREEK: string = `alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi omicron pi
  rho varsigma sigma tau upsilon varphi chi psi omega`;
/** The Latin letter that each capital looks like, for which TeX has no command. */
const LOOKALIKES = "AB..EZH.IK.MN.O.P..T..X..";

function* spellings(): Generator<[string, Spelling]> {
  for (const [, sign, tex, ascii] of SIGNS.matchAll(/(\S+) (\S+) (\S+)/g)) yield [sign, { tex, ascii }];
  for (const [i, name] of GREEK.split(/\s+/).entries()) {
    const letter = String.fromCharCode("α".charCodeAt(0) + i);
    const ascii = name.replace("var", "");
    const capital = ascii[0].toUpperCase() + ascii.slice(1);
    yield [letter, { tex: letter === "ο" ? "o" : `\\${name}`, ascii }];
    const tex = LOOKALIKES[i] === "." ? `\\${capital}` : `\\mathrm{${LOOKALIKES[i]}}`;
    yield [letter.toUpperCase(), { tex, ascii: capital }];
  }
}

export const SYMBOLS: ReadonlyMap<string, Spelling> = /* @__PURE__ */ new Map(spellings());
