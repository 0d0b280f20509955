// What the server sends. docs/routes.md has the routes.

export interface Stroke { points: number[]; width: number; hollow: boolean }
export interface Line { tone: string; text: string }
export type Point = [number, number];

export interface Sheet {
  tag: string;
  formation: string | null;
  mine: boolean;
  ready: boolean;
  /** The action that a tap on it means, where that is not the card's. */
  verb: string | null;
  /** What the card allows, but not to this unit. */
  barred: string[];
  strength: number;
  full: number;
  fresh: number;
  morale: number | null;
  rows: { label: string; boxes: number }[];
  facts: string[];
  marks: string[];
}

export interface Unit {
  name: string;
  side: string;
  /** What names it in a request. */
  reference: string;
  type: string;
  place: string | null;
  removed: boolean;
  symbol: Stroke[];
  square?: string | null;
  facing?: string | null;
  letters?: string;
  leader?: boolean;
  sheet?: Sheet;
}

export interface Argument {
  name: string;
  kind: string;
  help: string;
  required: boolean;
  choice: boolean;
  repeatable: boolean;
  whose: string;
  least?: number;
  most?: number;
  words?: string[];
  measured_from?: string;
  counts?: string;
  on_board?: boolean;
  hostile?: boolean;
}

export interface Action { name: string; help: string; scope: string; role: string; arguments: Argument[] }
export interface Option { number: number; value: string; label: string; detail?: string }

export interface Question {
  id?: string;
  key: string;
  text: string;
  kind?: string;
  hint?: string;
  secret?: boolean;
  default?: string;
  options?: Option[];
  least?: number;
  most?: number;
  meanings?: { headings: string[]; rows: string[][] };
  half?: string;
  dice?: number;
  faces?: number;
  counts_hits?: boolean;
  heading?: string;
  together?: Question[];
}

export interface Pending { summary: string; question: Question | null; questions: Question[] }
export interface Dice { faces: number; rolled: number[]; hits_on?: [number, number] }

export interface Result {
  heading: string;
  rolls: { name: string; dice: Dice; outcome: string }[];
  cards: string[];
  verdicts: string[];
  instructions: string[];
  duel: { name: string; side: string; lost: number; back: number }[];
}

export interface Board { columns: number; rows: number; terrain: Record<string, string[]> }

export interface Battle {
  place: string;
  card: string;
  side: string | null;
  allows: string;
  progress: string;
  counters: string[];
  implied: string[];
    /** Null before the first card. */
    timely: string[] | null;
  board: Board | null;
}

export interface Force { name: string; side: string; at: Point; text: string; order: string; route: Point[]; units: string[] }

export interface WarMap {
  places: { name: string; at: Point; points: number; holder: string | null }[];
  roads: { from: Point; to: Point; phases: number }[];
  forces: Force[];
  sightings: { side: string; at: Point; text: string; gone: boolean }[];
}

export interface Seat {
  kind: "side" | "player";
  name: string;
  side: string;
  looks_only: boolean;
  moment: string;
  title: string;
  time: string;
  is_war: boolean;
  /** Empty until a war is over. */
  verdict: string;
  /** Empty while his orders are wanted. */
  war_duty: string;
  in_inches: boolean;
  sides: { name: string; light: string; dark: string }[];
  places: string[];
  formations: string[];
  officers: string[];
  briefings: string[];
  battles: Battle[];
  outcome: string | null;
  units: Unit[];
  result: Result;
  log: Line[][];
  map: WarMap | null;
  actions: Action[];
  pending: Pending | null;
}

export interface Public { kind: "public"; display: { headline: string; progress: string; lines: string[] } }

export interface Face { name: string; deck: string; panels: { title: string; text: string; caption: string; emblem: Stroke[] }[] }
export interface Topic { title: string; lines: string[]; headings: string[]; rows: string[][]; note: string }
export interface Kit { cards: Face[]; topics: Topic[] }

/** An action that is being put together. */
export interface Draft { action: Action; values: Record<string, string[]>; moment: string }

/** What every part of the page is given. */
export interface Table {
  seat: Seat;
  kit: Kit;
  /** The battle on show. */
  battle: Battle | undefined;
  begin(action: Action, values: Record<string, string[]>): void;
  /** Sends what changes the game, and says whether it was taken. A refusal is shown. */
  send(path: string, body: object): Promise<boolean>;
}
