// Puts an action together from its declaration: one tap for each thing that it needs, and one to confirm.

import { boardPicture } from "./board";
import { button, entry, h, labelFor, numbersFrom, toggle } from "./dom";
import { ask, Refused } from "./link";
import type { Argument, Draft, Table, Unit } from "./types";
import { actionsFor, unitButton } from "./units";

export interface Drafting { table: Table; draft: Draft; redraw: () => void; close: () => void }

const longestOnPad = 36;

function isHis(argument: Argument): boolean {
  return !["opponent", "own-side", "own-name", "table"].includes(argument.whose) && !argument.choice;
}

function candidates(table: Table, argument: Argument): Unit[] {
  return table.seat.units.filter((unit) => !unit.removed && (!table.battle || unit.place === table.battle.place)
    && (argument.hostile || argument.whose === "enemy" ? !unit.sheet : argument.whose === "anyone" || unit.sheet?.mine))
    .sort((one, other) => Number(one.sheet !== undefined) - Number(other.sheet !== undefined));
}

function wordsFor({ seat }: Table, argument: Argument): string[] | undefined {
  const named: Record<string, string[]> = {
    side: seat.sides.map((side) => side.name), place: seat.places, formation: seat.formations, officer: seat.officers,
  };
  return named[argument.kind] ?? argument.words;
}

function nameOf({ seat }: Table, value: string): string {
  const [reference, figure] = value.split("@");
  return (seat.units.find((unit) => unit.reference === reference)?.name ?? reference ?? "") + (figure ? ` at ${figure}` : "");
}

function figureChooser(table: Table, argument: Argument, choose: (value: string) => void): HTMLElement[] {
  const isDistance = argument.kind === "distance";
  const [least, most] = isDistance ? [1, table.seat.in_inches ? longestOnPad : 0] : [argument.least ?? 0, argument.most ?? -1];
  let typed = "";
  const keys = numbersFrom(least, Math.min(most, least + longestOnPad - 1)).map((number) => button("", () => { choose(String(number)); }, String(number)));
  const other = h("div", "slider", entry(keys.length > 0 ? "Another" : labelFor(argument.name), "", isDistance || argument.kind === "number" ? "decimal" : "text", (value) => { typed = value; }),
    button("chip", () => { if (typed.trim()) { choose(typed); } }, "OK"));
  return !isDistance && keys.length > 0 && keys.length > most - least ? [h("div", "pad", keys)] : [h("div", "pad", keys), other];
}

function chooser({ table, draft }: Drafting, argument: Argument, choose: (value: string) => void): HTMLElement[] {
  const actor = table.seat.units.find((unit) => unit.reference === draft.values["unit"]?.[0]);
  const board = table.battle?.board;
  const onBoard = board && actor?.square && (argument.on_board || argument.whose === "enemy" || argument.whose === "anyone") ? [boardPicture(table, board, actor, (square, unit) => {
    if (argument.kind === "square" || (!unit && argument.on_board)) {
      choose(square);
    } else if (unit) {
      choose(unit.reference);
    }
  })] : [];
  if (argument.kind === "unit") {
    return [...onBoard, ...candidates(table, argument).filter((unit) => unit !== actor)
      .map((unit) => unitButton(table.seat, unit, () => { choose(unit.reference); }, false))];
  }
  const words = argument.kind === "yes-no" ? ["yes", "no"] : wordsFor(table, argument);
  if (words) {
    return [h("div", "chips", words.map((word) => button("chip", () => { choose(word); }, argument.name === "facing" ? word.toUpperCase() : labelFor(word))))];
  }
  return onBoard.length > 0 ? onBoard : figureChooser(table, argument, choose);
}

function step(drafting: Drafting, argument: Argument): HTMLElement {
  const { table, draft, redraw } = drafting;
  const panel = h("div", "step", h("p", "ask", argument.help));
  const take = (value: string): void => {
    draft.values[argument.name] = [...(argument.repeatable ? draft.values[argument.name] ?? [] : []), value];
    redraw();
  };
  panel.append(...chooser(drafting, argument, (value) => {
    if (!argument.measured_from) {
      take(value);
      return;
    }
    panel.textContent = "";
    panel.append(h("p", "ask", `How far away is ${nameOf(table, value)}?`),
      ...figureChooser(table, { ...argument, kind: "distance" }, (distance) => { take(`${value}@${distance}`); }));
  }));
  return panel;
}

function oddsLine(draft: Draft): HTMLElement {
  const line = h("p", "faint odds");
  // An action that has no odds is refused them, and then there is nothing to say.
  ask<{ lines: string[] }>("odds", { action: draft.action.name, arguments: draft.values })
    .then((odds) => { line.textContent = odds.lines.join(" "); }, (error: unknown) => { line.textContent = error instanceof Refused ? "" : "Out of touch."; });
  return line;
}

function lastStep(drafting: Drafting, body: HTMLElement): HTMLElement[] {
  const { table, draft, redraw, close } = drafting;
  // On a map these are other ways of saying who is meant.
  const settled = draft.action.scope === "map" && draft.values["unit"] ? ["force", "unit", "side", "formation", "from"] : [];
  const optional = draft.action.arguments.filter((each) => isHis(each) && !settled.includes(each.name) && !each.required && (each.repeatable || each.kind === "yes-no" || !draft.values[each.name]));
  const extras = optional.map((each) => each.kind === "yes-no"
    ? toggle(labelFor(each.name), draft.values[each.name] !== undefined, (on) => { change(draft, each.name, on ? ["yes"] : undefined); redraw(); })
    : button("chip", () => { body.textContent = ""; body.append(step(drafting, each), button("quiet", redraw, "Leave it out")); }, `${labelFor(each.name)}\u2026`));
  const { battle } = table;
  const where = draft.action.arguments.find((each) => each.whose === "table");
  const confirm = button("primary", () => {
    const values = where && battle && table.seat.battles.length > 1 ? { ...draft.values, [where.name]: [battle.place] } : draft.values;
    void table.send("do", { moment: draft.moment, action: draft.action.name, arguments: values }).then((taken) => { if (taken) { close(); } });
  }, labelFor(draft.action.name));
  return [h("div", "chips", extras), oddsLine(draft), confirm];
}

function change(draft: Draft, name: string, values: string[] | undefined): void {
  draft.values = Object.entries({ ...draft.values, [name]: values })
    .reduce<Draft["values"]>((kept, [key, each]) => (each ? { ...kept, [key]: each } : kept), {});
}

export function draftPanel(drafting: Drafting): HTMLElement {
  const { table, draft, redraw, close } = drafting;
  const actor = table.seat.units.find((unit) => unit.reference === draft.values["unit"]?.[0]);
  const others = actor && draft.values["unit"]?.length === 1 ? actionsFor(table, actor).filter((action) => action.name !== draft.action.name && action.role === draft.action.role) : [];
  // A move on a board has no use without its square, though a turn needs none.
  const missing = draft.action.arguments.find((each) => isHis(each) && !draft.values[each.name]
    && (each.required || (each.on_board && !draft.values["facing"] && draft.action.arguments.find((any) => any.on_board) === each && actor?.square)));
  const facing = missing && !missing.required ? draft.action.arguments.find((each) => each.name === "facing") : undefined;
  const body = h("div", "body");
  body.append(...(missing ? [step(drafting, missing)] : lastStep(drafting, body)), facing ? step(drafting, facing) : "");
  const given = Object.entries(draft.values).filter(([, values]) => values[0] !== "yes").map(([name, values]) =>
    button("chip given", () => { change(draft, name, undefined); redraw(); }, h("small", "", labelFor(name)),
      values.length > 3 ? `${values.length} units` : values.map((value) => nameOf(table, value)).join(", ")));
  return h("div", "draft", h("div", "line", h("h2", "", draft.action.help), button("quiet", close, "Cancel")),
    h("div", "chips", given, others.map((action) => button("chip", () => { table.begin(action, { unit: draft.values["unit"] ?? [] }); }, `${labelFor(action.name)} instead`))), body);
}
