import { button, h, inColourOf, onTap, svg } from "./dom";
import type { Force, Point, Table, WarMap } from "./types";

/** So that towns are far enough apart for a thumb. */
const usualRoad = 100;
const margin = 50;
let picked: string | undefined;

function scaleFor(map: WarMap): (point: Point) => Point {
  const lengths = map.roads.map(({ from, to }) => Math.hypot(from[0] - to[0], from[1] - to[1])).sort((one, other) => one - other);
  const [left, top] = [Math.min(...map.places.map(({ at }) => at[0])), Math.min(...map.places.map(({ at }) => at[1]))];
  const span = (axis: 0 | 1, from: number): number => Math.max(1, ...map.places.map(({ at }) => at[axis] - from));
  const middling = Math.max(1, lengths[Math.floor(lengths.length / 2)] ?? 1);
  // A small map is spread across the screen, so that its names keep apart.
  const across = Math.min((document.body.clientWidth - 2 * margin - 30) / span(0, left), (innerHeight / 2 - 2 * margin) / span(1, top));
  const factor = Math.max(usualRoad / middling, Math.min(across, 2 * usualRoad / middling));
  return ([x, y]) => [margin + (x - left) * factor, margin + (y - top) * factor];
}

export function mapPanel(table: Table, map: WarMap, redraw: () => void): (HTMLElement | false)[] {
  const { seat } = table;
  const onMap = scaleFor(map);
  const order = seat.actions.find((action) => action.scope === "map" && ["unit", "to"].every((name) => action.arguments.some((each) => each.name === name)));
  const force = order && !seat.looks_only ? map.forces.find((each) => each.units[0] !== undefined && each.units[0] === picked) : undefined;
  const pick = (each: Force): void => { picked = each.units[0]; redraw(); };
  const march = (to: string): void => {
    if (order && force) {
      picked = undefined;
      table.begin(order, { unit: force.units, to: [to] });
    }
  };
  const line = (points: Point[], classes: string): SVGElement => svg("polyline", { points: points.map((point) => onMap(point).join(" ")).join(" "), class: classes });
  const at = (point: Point, shift = 0): string => `translate(${onMap(point)[0] + shift} ${onMap(point)[1]})`;
  const beside = (each: Force): number => 24 * map.forces.filter((other) => other.at.join() === each.at.join()).indexOf(each);
  const extent = (axis: 0 | 1): number => margin + Math.max(...map.places.map((place) => onMap(place.at)[axis]));
  const frame = h("div", "scroll map", svg("svg", { width: extent(0), height: extent(1) },
    map.roads.map(({ from, to }) => line([from, to], "road")),
    map.forces.map((each) => inColourOf(seat, each.side, line([each.at, ...each.route], "route"))),
    map.roads.map(({ from, to, phases }) => svg("text", { transform: at([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]), y: 4, class: "phases" }, String(phases))),
    map.places.map((place) => onTap(inColourOf(seat, place.holder, svg("g", { transform: at(place.at), class: "place", role: "button", "aria-label": place.name },
      svg("circle", { r: 24, class: "aim" }), svg("circle", { r: place.points > 0 ? 10 : 6 }),
      svg("text", { y: 4, class: "points" }, place.points > 0 ? String(place.points) : ""), svg("text", { y: 24 }, place.name))), () => { march(place.name); })),
    map.sightings.filter((seen) => !seen.gone).map((seen) => inColourOf(seat, seen.side, svg("g", { transform: at(seen.at, -30), class: "sighting" },
      svg("rect", { y: -26, width: 20, height: 20, rx: 3 }), svg("text", { x: 10, y: -11 }, "?")))),
    map.forces.map((each) => onTap(inColourOf(seat, each.side, svg("g", { transform: at(each.at, beside(each)), class: each === force ? "force picked" : "force" },
      svg("rect", { x: 6, y: -28, width: 22, height: 22, rx: 3 }), svg("text", { x: 17, y: -12 }, String(map.forces.indexOf(each) + 1)))), () => { pick(each); }))));
  const centre = onMap((force ?? map.forces.find((each) => each.units.length > 0))?.at ?? map.places[0]?.at ?? [0, 0]);
  requestAnimationFrame(() => { frame.scrollTo(centre[0] - frame.clientWidth / 2, centre[1] - frame.clientHeight / 2); });
  return [order !== undefined && map.forces.length > 0 && h("p", "ask", force ? `Where is ${force.name} to go? Tap a place.` : "Tap a force, then where it is to go."), frame,
    h("p", "faint", "The figure in a circle is a place's points, and the one on a road its phases."),
    ...map.forces.map((each, index) => {
      const made = button("wide", () => { pick(each); scrollTo(0, 0); }, h("b", "", `${index + 1}. ${each.text}`), h("small", "", each.order ? `Ordered ${each.order}` : each.units.length > 0 && "No orders"));
      made.disabled = each.units.length === 0;
      return made;
    }), ...map.sightings.map((seen) => h("p", "faint", seen.text))];
}
