// What a built package promises, as text: its declarations without their comments, and its command-line flags.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import ts from "typescript";

const printer = ts.createPrinter({ removeComments: true });

/** For each entry, a line for each export, overload and public member, with its types. */
export function declarationsOf(dist, entries) {
  const files = entries.map((entry) => join(dist, `${entry}.d.ts`));
  const program = ts.createProgram(files, {
    module: ts.ModuleKind.NodeNext,
    lib: ["lib.es2022.d.ts"],
    types: [],
  });
  const checker = program.getTypeChecker();
  const exportsOf = (file) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))).flatMap((symbol) => {
      const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      return target.declarations.flatMap((node) => linesOf(symbol.name, node, checker));
    });
  return Object.fromEntries(entries.map((entry, i) => [entry, exportsOf(files[i]).sort()]));
}

function linesOf(name, node, checker) {
  const print = (part) =>
    printer
      .printNode(ts.EmitHint.Unspecified, part, part.getSourceFile())
      .replace(/\s+/g, " ")
      .replace(/^declare |\$\d+/g, "");
  if (!ts.isClassDeclaration(node) && !ts.isInterfaceDeclaration(node)) return [`${name}: ${print(node)}`];
  // A member is promised wherever it is declared, unless that is in the language's own Error.
  const visible = checker
    .getPropertiesOfType(checker.getTypeAtLocation(node))
    .flatMap(({ declarations }) => declarations);
  const declared = ts.isClassDeclaration(node)
    ? [...node.members, ...visible.filter(({ parent }) => parent !== node && ts.isClassDeclaration(parent))]
    : visible;
  const members = declared.filter(
    (member) => !(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Private),
  );
  const heading = [...(node.typeParameters ?? []), ...(node.heritageClauses ?? [])].map(print).join(", ");
  return [
    `${name}: ${ts.isClassDeclaration(node) ? "class" : "interface"} ${heading}`.trim(),
    ...members.map((member) => `${name}.${member.name?.getText() ?? "constructor"}: ${print(member)}`),
  ];
}

/** A line for each command's arguments, each of its flags and each of a flag's choices. */
export function flagsOf(dist) {
  const help = (...words) =>
    execFileSync(process.execPath, [join(dist, "cli.js"), ...words, "--help"], { encoding: "utf8" });
  const entriesOf = (text, heading) =>
    (text.split(`\n${heading}:\n`)[1] ?? "")
      .split("\n\n")[0]
      .split(/\n(?= {2}\S)/)
      .map((entry) => entry.trim());
  const commands = entriesOf(help(), "Commands").map((entry) => entry.split(" ")[0]);
  return ["", ...commands.filter((name) => name !== "help")].flatMap((command) => {
    const text = command ? help(command) : help();
    const flags = entriesOf(text, "Options").flatMap((entry) => {
      const [flag] = entry.split(/\s{2,}/);
      const choices = /\(choices:([^)]*)\)/.exec(entry)?.[1].match(/(?<=")[\w-]+(?=")/g) ?? [];
      return [flag, ...choices.map((choice) => `${flag} = ${choice}`)];
    });
    const words = /^Usage: .*?\[options\](.*)/.exec(text)[1].replace("[command]", "").trim();
    return [words, ...flags].map((line) => `${command || "scoring-nim"}: ${line}`.trim());
  });
}
