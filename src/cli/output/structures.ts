// Draws, bids and complexes of one position.

import type { Game } from "../../game.js";
import { aligned } from "../../render/text/table.js";
import type { SolvedMove } from "../../solver/methods.js";
import { PLAYER_NAMES, PLAYERS } from "../../solver/ruleset.js";
import { richmanPlay } from "../../structures/bidding/richman.js";
import { countedComplex } from "../../structures/complexes/legal-complex.js";
import { loopyPlay } from "../../structures/draws/outcome.js";
import { loopyNimValue } from "../../values/loopy/nim-value.js";
import { limitsWithProgress } from "../game.js";
import { leaves, type Reporter } from "./play.js";

function moveText(game: Game, move: SolvedMove<unknown> | undefined): string {
  return move ? game.format(move.to) : "no move";
}

export const drawsReport: Reporter = (position, game, flags) => {
  const play = loopyPlay(game.ruleset, position, limitsWithProgress(flags));
  const table = PLAYERS.map((player) => {
    const { result, length = "-", move } = play[player];
    return [PLAYER_NAMES[player], result, `${length}`, moveText(game, move)];
  });
  return {
    text: () =>
      aligned([["First", "Result", "Moves", `A best move from ${game.format(position)} leaves`], ...table]),
    json: () => play,
    csv: () => ({
      columns: ["first", "result", "moves", "best_move_leaves"],
      rows: PLAYERS.map((player) => {
        const { result, length, move } = play[player];
        return [player, result, length, leaves(game, move)];
      }),
    }),
  };
};

export const loopyValueReport: Reporter = (position, game, flags) => {
  const value = loopyNimValue(game.ruleset, position, limitsWithProgress(flags));
  const isNumber = typeof value === "number";
  return {
    text: () =>
      `Loopy nim-value of ${game.format(position)}: ${isNumber ? value : `∞{${value.join(", ")}}`}\n`,
    json: () => ({ value }),
    csv: () => ({
      columns: ["value", "subscripts"],
      rows: [isNumber ? [value, undefined] : [Infinity, value.join(" ")]],
    }),
  };
};

export const biddingReport: Reporter = (position, game, flags) => {
  const play = richmanPlay(game.ruleset, position, limitsWithProgress(flags));
  const value = play.value.toFraction();
  const bid = play.bid.toFraction();
  const table = PLAYERS.map((player) => [
    PLAYER_NAMES[player],
    play[player].value.toFraction(),
    moveText(game, play[player].move),
  ]);
  const lines = [
    `Richman value of ${game.format(position)}: ${value}`,
    `Bid ${bid} of all the money, ${play.zugzwang ? "to make the other player move" : "for the move"}.`,
  ];
  return {
    text: () => `${lines.join("\n")}\n${aligned([["Mover", "Value", "A best move leaves"], ...table])}`,
    json: () => play,
    csv: () => ({
      columns: ["value", "bid", "zugzwang", "mover", "value_after", "best_move_leaves"],
      rows: PLAYERS.map((player) => {
        const { value: after, move } = play[player];
        return [play.value, play.bid, play.zugzwang, player, after, leaves(game, move)];
      }),
    }),
  };
};

export const complexReport: Reporter = (position, game, flags) => {
  const complex = countedComplex(game.ruleset, position, limitsWithProgress(flags));
  const { vertices, facets, minimalNonFaces, fVector, pieceCounts } = complex;
  const section = (title: string, rows: readonly (readonly string[])[]): string =>
    `${title}:\n${aligned(rows.map((row) => ["", ...row]))}`;
  const sets = (title: string, listed: readonly number[][]): string =>
    section(
      `${title} (${listed.length})`,
      listed.map((set) => [`{${set.join(", ")}}`]),
    );
  const text = [
    `Legal complex of ${game.format(position)}\n`,
    `f-vector: ${fVector.join(", ")}, or ${fVector.reduce((a, b) => a + b)} in all\n`,
    section(
      "Faces, by Left's pieces down and Right's across, from 0",
      pieceCounts.map((row) => row.map(String)),
    ),
    section(
      `Vertices (${vertices.length})`,
      vertices.map(({ player, to }, i) => [`${i}`, PLAYER_NAMES[player], game.format(to)]),
    ),
    sets("Facets", facets),
    sets("Minimal illegal sets", minimalNonFaces),
  ];
  return {
    text: () => text.join(""),
    json: () => complex,
    csv: () => ({
      columns: ["left_pieces", "right_pieces", "faces"],
      rows: pieceCounts.flatMap((row, lefts) => row.map((count, rights) => [lefts, rights, count])),
    }),
  };
};
