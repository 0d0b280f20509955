import { button, emblem, h, inColourOf, numbersFrom } from "./dom";
import type { Action, Seat, Sheet, Table, Unit } from "./types";

function boxes(sheet: Sheet): HTMLElement {
  const lost = sheet.full - sheet.strength;
  let index = 0;
  return h("span", "boxes", sheet.rows.map((row) => h("span", "", h("small", "", row.label), numbersFrom(1, row.boxes).map(() => {
    index += 1;
    return h("i", index > lost ? "" : index > lost - sheet.fresh ? "lost fresh" : "lost");
  }))));
}

export function unitButton(seat: Seat, unit: Unit, tap: () => void, inFull: boolean): HTMLButtonElement {
  const { sheet } = unit;
  const made = button(`unit${sheet?.ready && sheet.mine ? " ready" : ""}${unit.removed ? " gone" : ""}`, tap, emblem(unit.symbol), h("span", "",
    h("span", "line", h("b", "", unit.name), sheet && h("span", "figures", `${sheet.strength}/${sheet.full}`, sheet.morale !== null && ` \u00b7 ${sheet.morale}`)),
    h("small", "", [sheet?.tag, unit.type, unit.square, ...(inFull && sheet ? [...sheet.marks, ...sheet.facts] : [])].filter(Boolean).join(" \u00b7 ")),
    inFull && sheet && !unit.removed && boxes(sheet)));
  return inColourOf(seat, unit.side, made);
}

/** Those that start from such a unit as this, whatever it has done already. */
export function actionsOfItsKind(table: Table, unit: Unit): Action[] {
  const whose = unit.sheet ? "own" : "enemy";
  return table.seat.actions
    .filter((action) => !table.battle || unit.place !== table.battle.place || action.scope !== "map" || action.name === "leave")
    .filter((action) => action.arguments.some((each) => each.name === "unit" && (each.whose === whose || each.whose === "anyone")));
}

/** Those that this unit could take, the likeliest first. */
export function actionsFor(table: Table, unit: Unit): Action[] {
  const likeliest = [unit.sheet?.verb, ...(table.battle?.implied ?? [])];
  const rank = (action: Action): number => (likeliest.includes(action.name) ? likeliest.indexOf(action.name) : likeliest.length);
  return actionsOfItsKind(table, unit).filter((action) => !unit.sheet?.barred.includes(action.name)).sort((one, other) => rank(one) - rank(other));
}

export function unitsPanel(table: Table): (HTMLElement | false)[] {
  const { seat } = table;
  const own = seat.units.filter((unit) => unit.sheet && (!table.battle || unit.place === table.battle.place));
  const listed = (units: Unit[]): HTMLElement[] => [...new Set(units.map((unit) => unit.sheet?.formation))].map((formation) =>
    h("section", "", inColourOf(seat, seat.side, h("h3", "band", formation ?? "Other troops")),
      units.filter((unit) => unit.sheet?.formation === formation).map((unit) => {
        const action = unit.sheet?.mine && !unit.removed && !seat.looks_only ? actionsFor(table, unit)[0] : undefined;
        const made = unitButton(seat, unit, () => { if (action) { table.begin(action, { unit: [unit.reference] }); } }, true);
        made.disabled = !action;
        return made;
      })));
  const allies = own.filter((unit) => !unit.sheet?.mine);
  return [...listed(own.filter((unit) => unit.sheet?.mine)), allies.length > 0 && h("h2", "", "The rest of your side"), ...listed(allies)];
}
