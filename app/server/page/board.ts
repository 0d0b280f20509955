import { h, inColourOf, numbersFrom, onTap, svg } from "./dom";
import { ask } from "./link";
import type { Board, Table, Unit } from "./types";

const pitch = 42;
const turns = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];

function nameOf(column: number, row: number): string {
  const letters = (column >= 26 ? String.fromCharCode(96 + Math.floor(column / 26)) : "") + String.fromCharCode(97 + (column % 26));
  return `${letters}${row}`;
}

function counter(table: Table, unit: Unit, index: number, count: number): SVGElement {
  const height = (pitch - 6) / count;
  const facing = turns.indexOf(unit.facing ?? "");
  return inColourOf(table.seat, unit.side, svg("g", { class: unit.sheet?.ready && unit.sheet.mine ? "counter ready" : "counter" },
    svg("rect", { x: 3, y: 3 + index * height, width: pitch - 6, height, rx: 3 }),
    svg("text", { x: pitch / 2, y: 3 + (index + 0.5) * height + 5 }, unit.letters ?? "", unit.sheet && !unit.leader ? `\u2009${unit.sheet.strength}` : ""),
    count === 1 && facing >= 0 && svg("polygon", { points: "15 6 27 6 21 -1", transform: `rotate(${facing * 45} 21 21)` })));
}

/** With an `actor`, it marks where he can go and whom he can reach. */
export function boardPicture(table: Table, board: Board, actor: Unit | undefined, tap: (square: string, unit: Unit | undefined) => void): HTMLElement {
  const units = table.seat.units.filter((unit) => unit.square && unit.place === table.battle?.place);
  const squares = new Map<string, SVGElement>();
  for (const row of numbersFrom(1, board.rows)) {
    for (const column of numbersFrom(0, board.columns - 1)) {
      const name = nameOf(column, row);
      const there = units.filter((unit) => unit.square === name).sort((one, other) => Number(one.leader) - Number(other.leader));
      const ground = Object.keys(board.terrain).filter((kind) => board.terrain[kind]?.includes(name));
      const meant = there.find((unit) => (actor ? !unit.sheet : unit.sheet?.mine)) ?? there[0];
      squares.set(name, onTap(svg("g", { transform: `translate(${column * pitch} ${(board.rows - row) * pitch})`, class: `square ${ground.join(" ")}`, role: "button", "aria-label": name },
        svg("rect", { width: pitch, height: pitch }), svg("text", { x: 3, y: 11 }, name),
        there.map((unit, index) => counter(table, unit, index, there.length))), () => { tap(name, meant); }));
    }
  }
  const frame = h("div", "scroll board", svg("svg", { width: board.columns * pitch, height: board.rows * pitch }, [...squares.values()]));
  const focus = actor ?? units.find((unit) => unit.sheet?.mine && unit.sheet.ready) ?? units.find((unit) => unit.sheet);
  requestAnimationFrame(() => {
    const [box, whole] = [squares.get(focus?.square ?? "")?.getBoundingClientRect(), frame.getBoundingClientRect()];
    if (box) {
      frame.scrollBy(box.x - whole.x - (whole.width - pitch) / 2, box.y - whole.y - (whole.height - pitch) / 2);
    }
  });
  if (actor) {
    squares.get(actor.square ?? "")?.classList.add("picked");
    ask<{ moves: string[]; targets: string[] }>("prospects", { arguments: { unit: actor.reference } }).then(({ moves, targets }) => {
      moves.forEach((square) => squares.get(square)?.classList.add("reach"));
      units.filter((unit) => !unit.sheet && targets.includes(unit.name)).forEach((unit) => squares.get(unit.square ?? "")?.classList.add("target"));
    }, () => { frame.title = "Where it can go is not known just now."; });
  }
  return frame;
}
