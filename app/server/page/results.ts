import { emblem, h, inColourOf, svg } from "./dom";
import type { Dice, Face, Line, Result, Seat } from "./types";

const pips: Record<number, [number, number][]> = {
  1: [[50, 50]], 2: [[28, 72], [72, 28]], 3: [[28, 72], [50, 50], [72, 28]],
  4: [[28, 28], [28, 72], [72, 28], [72, 72]], 5: [[28, 28], [28, 72], [50, 50], [72, 28], [72, 72]],
  6: [[28, 28], [28, 50], [28, 72], [72, 28], [72, 50], [72, 72]],
};

function die(dice: Dice, face: number): SVGElement {
  const [from, to] = dice.hits_on ?? [face, face];
  const fate = dice.hits_on ? (face >= from && face <= to ? "hit" : "miss") : "";
  return svg("svg", { viewBox: "0 0 100 100", class: `die ${fate}`, role: "img", "aria-label": `${face} ${fate}` }, dice.faces === 6
    ? [svg("rect", { x: 5, y: 5, width: 90, height: 90, rx: 18 }), ...(pips[face] ?? []).map(([cx, cy]) => svg("circle", { cx, cy, r: 9 }))]
    : [svg("polygon", { points: "50 3 97 42 97 64 50 97 3 64 3 42" }), svg("text", { x: 50, y: 65 }, String(face))]);
}

/** The half that does not count is veiled. */
export function cardFace(face: Face, half: string | undefined): HTMLElement {
  return h("span", "face", h("span", "band", face.deck), h("span", "panels", face.panels.map((panel, index) =>
    h("span", half && (half === "left") !== (index === 0) ? "panel veiled" : "panel",
      h("i", "", panel.caption), emblem(panel.emblem), h("b", "", panel.title), h("span", "", panel.text)))));
}

function duel(seat: Seat, result: Result): HTMLElement {
  const furthest = Math.max(12, ...result.duel.map((fighter) => Math.abs(fighter.back)));
  return h("div", "duel", result.duel.map((fighter, index) => {
    const block = inColourOf(seat, fighter.side, h("b", "", fighter.name, fighter.lost > 0 && ` \u2212${fighter.lost}`));
    block.style.setProperty(index === 0 ? "right" : "left", `${50.5 + (16 * fighter.back) / furthest}%`);
    return block;
  }));
}

export function resultPanel(seat: Seat): HTMLElement | null {
  const { result } = seat;
  if (!result.heading && result.rolls.length + result.instructions.length + result.verdicts.length === 0) {
    return null;
  }
  return h("section", "result", h("h2", "", result.heading), result.duel.length > 0 && duel(seat, result),
    result.cards.length > 0 && h("p", "faint", `Last card: ${result.cards[result.cards.length - 1] ?? ""}`),
    h("div", "rolls", result.rolls.map((roll) => h("div", "", h("small", "", [roll.name, roll.outcome].filter(Boolean).join(": ")), roll.dice.rolled.map((face) => die(roll.dice, face))))),
    result.verdicts.map((text) => h("p", "note", text)),
    // The models are moved once, at the end.
    seat.pending ? null : result.instructions.map((text) => h("p", "order", text)));
}

export function logPanel(log: Line[][]): HTMLElement[] {
  return log.length === 0 ? [h("p", "faint", "Nothing has happened yet.")]
    : [...log].reverse().map((lines) => h("div", "entry", lines.map((line) => h("p", line.tone, line.text))));
}
