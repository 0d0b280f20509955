// The page's state, and what goes where.

import { boardPicture } from "./board";
import { button, h, inColourOf, labelFor, show, tableOf } from "./dom";
import { draftPanel } from "./draft";
import { ask, freshId, listen, Refused, sendOnce } from "./link";
import { mapPanel } from "./map";
import { questionPanel } from "./question";
import { logPanel, resultPanel } from "./results";
import { showTelevision } from "./television";
import type { Board, Draft, Kit, Public, Question, Seat, Table } from "./types";
import { actionsFor, actionsOfItsKind, unitsPanel } from "./units";

type Parts = (HTMLElement | null | false)[];

let seat: Seat | undefined;
let kit: Kit = { cards: [], topics: [] };
let packet = "";
let place: string | undefined;
let tab: string | undefined;
let draft: Draft | undefined;
/** Kept for as long as its question is open, so that news does not spoil a half-made answer. */
let asked: { id: string | undefined; panel: HTMLElement } | undefined;
let sending = false;
let toastTimer = 0;

function say(text: string): void {
  show("toast", text);
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => { show("toast"); }, 4000 + text.length * 40);
}

function outOfTouch(error: unknown): void {
  if (error instanceof Refused && error.status === 401) {
    seat = undefined;
    ["top", "main", "sheet", "tabs"].forEach((region) => { show(region); });
  }
  show("status", error instanceof Refused ? error.message : "Out of touch with the referee. Trying again\u2026");
}

async function send(path: string, body: object): Promise<boolean> {
  if (sending) {
    say("That is on its way already.");
    return false;
  }
  sending = true;
  document.body.classList.add("sending");
  try {
    await sendOnce(path, body, freshId());
    show("toast");
    scrollTo(0, 0);
    return true;
  } catch (error) {
    say(error instanceof Error ? error.message : String(error));
    return false;
  } finally {
    await refresh();
    sending = false;
    document.body.classList.remove("sending");
  }
}

function tableFor(now: Seat): Table {
  const battle = now.battles.find((each) => each.place === place) ?? now.battles[0];
  // Once play has begun, what the card does not allow would only be refused.
  const actions = now.actions.filter((action) => !battle?.timely || battle.timely.includes(action.name) || action.role === "remark" || action.scope === "map");
  return {
    seat: { ...now, actions },
    kit,
    send,
    battle,
    begin(action, values) {
      draft = { action, values, moment: now.moment };
      drawDraft();
    },
  };
}

function questionOf(now: Seat): Question | undefined {
  return now.looks_only ? undefined : now.pending?.questions[0];
}

/** The dice tray is always at hand, so it is no call to act. */
function mayAct({ seat: now, battle }: Table): boolean {
  return !now.looks_only && !now.verdict && (battle !== undefined || !now.war_duty) && now.actions.some((action) => (action.role === "play" && (!battle || action.scope !== "map")) || (action.role === "prepares" && !battle?.side));
}

function dutyOf(table: Table): string {
  const { seat: now, battle } = table;
  if (now.pending) {
    return questionOf(now) ? "Your answer is wanted." : now.pending.question?.text ?? "Waiting for the referee.";
  }
  if (now.verdict) {
    return now.verdict;
  }
  if (now.looks_only) {
    return "This seat only looks.";
  }
  if (!battle && now.war_duty) {
    return now.war_duty;
  }
  if (now.units.some((unit) => unit.sheet?.mine && unit.sheet.ready) && mayAct(table)) {
    return "Your turn: tap a marked unit.";
  }
  if (mayAct(table)) {
    return battle ? "You may act, with a unit or a button." : now.is_war ? "Give your orders." : "Get ready for the battle.";
  }
  return battle ? "Nothing for you to do just now." : "Waiting for the referee.";
}

function heading(table: Table): Parts {
  const { seat: now, battle } = table;
  const isHis = questionOf(now) !== undefined || (!now.pending && mayAct(table));
  return [h("div", "line who", h("b", "", now.name), h("span", "", [battle?.progress ?? now.time, ...(battle?.counters ?? [])].join(" \u00b7 "))),
    now.battles.length > 1 && h("div", "chips", now.battles.map((each) => button(each === battle ? "chip given" : "chip", () => { place = each.place; draw(); }, each.place))),
    inColourOf(now, battle?.side ?? null, h("h1", "", battle?.card ?? (now.is_war ? null : now.outcome) ?? now.title)),
    h("p", isHis ? "duty his" : "duty", dutyOf(table))];
}

/** In a battle, those of the map stay with the map. */
function otherActions(table: Table, onMap = false): HTMLElement {
  const { seat: now } = table;
  const startsFromAUnit = new Set(now.units.filter((unit) => unit.sheet?.mine).slice(0, 1).map((unit) => actionsOfItsKind(table, unit)).pop());
  return h("div", "chips", now.actions.filter((action) => !now.looks_only && (!table.battle || (!startsFromAUnit.has(action) && (action.scope === "map") === onMap)))
    .map((action) => button("chip", () => { table.begin(action, {}); }, labelFor(action.name))));
}

function boardPanel(table: Table, board: Board): Parts {
  return [boardPicture(table, board, undefined, (_square, unit) => {
    const action = unit?.sheet?.mine && !table.seat.looks_only ? actionsFor(table, unit)[0] : undefined;
    if (unit && action) {
      table.begin(action, { unit: [unit.reference] });
    } else if (unit) {
      say(`${unit.name}: ${unit.type}`);
    }
  }), otherActions(table), resultPanel(table.seat)];
}

function rulesPanel(now: Seat): Parts {
  return [...now.briefings.filter(Boolean).map((text) => h("p", "note", text)), ...kit.topics.map((topic) => h("section", "", h("h3", "band neutral", topic.title),
    topic.rows.length > 0 && tableOf(topic.headings, topic.rows), h("p", "faint", topic.note), topic.lines.map((line) => h("p", "", line))))];
}

function pagesOf(table: Table): Map<string, () => Parts> {
  const { seat: now, battle } = table;
  const { map } = now;
  const board = battle?.board;
  const pages: [string, (() => Parts) | null | undefined | false][] = [
    ["Board", board && (() => boardPanel(table, board))],
    ["Map", map && !battle && (() => [...mapPanel(table, map, draw), otherActions(table)])],
    ["Units", () => [resultPanel(now), h("p", "faint", battle?.allows), otherActions(table), ...unitsPanel(table)]],
    ["Map", map && battle && (() => [...mapPanel(table, map, draw), otherActions(table, true)])],
    ["Packet", now.is_war && (() => packet.split("\n").map((line) => h("p", `packet indent-${Math.min(2, Math.floor(line.search(/\S|$/) / 2))}`, line.trim())))],
    ["Log", () => logPanel(now.log)],
    ["Rules", () => rulesPanel(now)]];
  return new Map(pages.filter((page): page is [string, () => Parts] => Boolean(page[1])));
}

function drawDraft(): void {
  show("sheet", seat && draft && draftPanel({ table: tableFor(seat), draft, redraw: drawDraft, close: () => { draft = undefined; drawDraft(); } }));
}

function draw(): void {
  if (!seat) {
    return;
  }
  const table = tableFor(seat);
  const pages = pagesOf(table);
  const [first] = pages.keys();
  const question = questionOf(seat);
  if (question && question.id !== asked?.id) {
    asked = { id: question.id, panel: questionPanel(table, question) };
    tab = draft = undefined;
    drawDraft();
    scrollTo(0, 0);
  }
  const current = tab && pages.has(tab) ? tab : question ? undefined : first;
  inColourOf(seat, seat.side, document.body);
  show("top", heading(table));
  show("main", current ? pages.get(current)?.() : [resultPanel(seat), asked?.panel]);
  const tabButton = (label: string, name: string | undefined): HTMLElement =>
    button(name === current ? "current" : "", () => { tab = name; draw(); scrollTo(0, 0); }, label);
  show("tabs", question && tabButton("Answer", undefined), [...pages.keys()].map((name) => tabButton(name, name)));
}

async function fetchAndDraw(): Promise<void> {
  const now = await ask<Seat | Public>("screen");
  if (now.kind === "public") {
    await showTelevision(now);
  } else {
    if (now.moment !== seat?.moment) {
      kit = await ask<Kit>("kit");
    }
    packet = now.is_war ? (await ask<{ text: string }>("packet")).text : "";
    seat = now;
    if (draft && draft.moment !== now.moment) {
      draft = undefined;
      drawDraft();
      say("Play has moved on, so that was not sent.");
    }
    draw();
  }
  show("status");
}

let latest = Promise.resolve();
let queued = false;

/** One at a time and in order, so that an older screen never follows a newer. */
function refresh(): Promise<void> {
  if (!queued) {
    queued = true;
    latest = latest.then(() => { queued = false; return fetchAndDraw(); }).catch(outOfTouch);
  }
  return latest;
}

addEventListener("hashchange", () => { location.reload(); });
void listen(() => void refresh(), outOfTouch);
