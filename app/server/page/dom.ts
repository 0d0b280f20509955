// Whatever a player has typed reaches the page only as a text node.

import type { Seat, Stroke } from "./types";

type Child = Node | string | null | undefined | false;

function fill<E extends Element>(element: E, children: (Child | Child[])[]): E {
  for (const child of ([] as Child[]).concat(...children)) {
    if (child) {
      element.append(child);
    }
  }
  return element;
}

export function h<K extends keyof HTMLElementTagNameMap>(tag: K, classes: string, ...children: (Child | Child[])[]): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  element.className = classes;
  return fill(element, children);
}

export function svg(tag: string, attributes: Record<string, string | number>, ...children: (Child | Child[])[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  return fill(element, children);
}

export function onTap<E extends Element>(element: E, tap: () => void): E {
  element.addEventListener("click", tap);
  return element;
}

export function button(classes: string, tap: () => void, ...children: (Child | Child[])[]): HTMLButtonElement {
  return onTap(h("button", classes, ...children), tap);
}

export function toggle(label: string, on: boolean, change: (on: boolean) => void, classes = "chip"): HTMLButtonElement {
  const made = button(classes, () => {
    on = !on;
    made.setAttribute("aria-pressed", String(on));
    change(on);
  }, label);
  made.setAttribute("aria-pressed", String(on));
  return made;
}

export function entry(label: string, value: string, mode: string, change: (value: string) => void): HTMLInputElement {
  const input = h("input", "");
  input.setAttribute("aria-label", label);
  input.placeholder = label;
  input.inputMode = mode;
  input.value = value;
  input.addEventListener("input", () => { change(input.value); });
  return input;
}

export function show(id: string, ...children: (Child | Child[])[]): void {
  const region = document.getElementById(id);
  if (region) {
    region.textContent = "";
    fill(region, children);
  }
}

export function inColourOf<E extends HTMLElement | SVGElement>(seat: Seat, name: string | null, element: E): E {
  const side = seat.sides.find((each) => each.name === name);
  element.classList.add(side ? "sided" : "neutral");
  if (side) {
    element.style.setProperty("--light", side.light);
    element.style.setProperty("--dark", side.dark);
  }
  return element;
}

export function emblem(strokes: Stroke[]): SVGElement {
  return svg("svg", { viewBox: "0 0 100 100", class: "emblem", "aria-hidden": "true" }, strokes.map(({ points, width, hollow }) => {
    // A stroke of one point is a dot, which SVG draws only if the point is given twice.
    const through = (points.length === 2 ? points.concat(points) : points).join(" ");
    return svg(width === 0 ? "polygon" : "polyline", { points: through, "stroke-width": width, class: hollow ? "hollow" : "" });
  }));
}

export function labelFor(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/-/g, " ");
}

export function numbersFrom(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}

export function tableOf(headings: string[], rows: string[][]): HTMLElement {
  return h("div", "scroll", h("table", "", h("tr", "", headings.map((each) => h("th", "", each))),
    rows.map((row) => h("tr", "", row.map((cell) => h("td", "", cell))))));
}
