import { button, entry, h, inColourOf, numbersFrom, tableOf, toggle } from "./dom";
import { cardFace } from "./results";
import type { Option, Question, Table } from "./types";

type Reply = (value: string) => void;
type Parts = (HTMLElement | false)[];

function pad(numbers: number[], reply: (number: number) => void): HTMLElement {
  return h("div", "pad", numbers.map((number) => button("", () => { reply(number); }, String(number))));
}

function slider(question: Question, change: (value: string) => void): HTMLElement {
  const input = h("input", "");
  const figure = h("b", "figure");
  const meaning = h("div", "");
  Object.assign(input, { type: "range", min: String(question.least ?? 0), max: String(question.most ?? 0), value: question.default ?? "0" });
  input.setAttribute("aria-label", question.text);
  const follow = (): void => {
    const row = question.meanings?.rows[Number(input.value) - (question.least ?? 0)];
    figure.textContent = input.value;
    meaning.textContent = "";
    meaning.append(row && question.meanings ? tableOf([], question.meanings.headings.map((heading, index) => [heading, row[index] ?? ""])) : "");
    change(input.value);
  };
  const step = (label: string, by: number): HTMLElement => button("chip", () => { input.value = String(Number(input.value) + by); follow(); }, label);
  input.addEventListener("input", follow);
  follow();
  return h("div", "", h("div", "slider", step("\u2212", -1), input, step("+", 1), figure), meaning);
}

function allAtOnce(choices: Question[], reply: Reply): Parts {
  const chosen = new Map(choices.map((choice) => [choice.key, choice.default ?? ""]));
  return [...choices.map((choice) => choice.kind === "number"
    ? h("div", "", h("p", "", choice.text), slider(choice, (value) => chosen.set(choice.key, value)))
    : toggle(choice.text, false, (on) => chosen.set(choice.key, on ? "yes" : "no"), "wide tick")),
  button("primary", () => { reply([...chosen].map((pair) => pair.join("=")).join(" ")); }, "That is all")];
}

function realDice(question: Question, reply: Reply): Parts {
  const { dice = 1, faces = 0 } = question;
  let typed = "";
  const own = question.counts_hits ? [h("p", "", "Throw your dice. How many hit?"), pad(numbersFrom(0, dice), (hits) => { reply(`${hits} hits`); })]
    : dice === 1 && faces > 0 && faces <= 20 ? [pad(numbersFrom(1, faces), (face) => { reply(String(face)); })]
      : [h("p", "", question.hint), entry("What they show", "", dice === 1 ? "numeric" : "text", (value) => { typed = value; }),
        button("primary", () => { if (typed.trim()) { reply(typed); } }, "That is the throw")];
  return [...own, button("wide", () => { reply("auto"); }, "Let the program throw")];
}

/** One tap lifts a card and the next plays it, so that a slip of the thumb costs nothing. */
function hand(table: Table, question: Question, options: Option[], reply: Reply): Parts {
  const play = button("primary", () => { reply(play.value); }, "Pick one");
  play.disabled = true;
  const cards = options.map((option) => {
    const face = table.kit.cards.find((each) => each.name === option.label);
    const card = button(face ? "card" : "wide", () => {
      cards.forEach((each) => { each.setAttribute("aria-pressed", String(each === card)); });
      Object.assign(play, { disabled: false, value: option.value, textContent: `${face ? "Play" : "Choose"} ${option.label}` });
    }, face ? cardFace(face, question.half) : [h("b", "", option.label), h("small", "", option.detail)]);
    return inColourOf(table.seat, table.seat.side, card);
  });
  return [h("div", "hand", cards), play];
}

function controlsFor(table: Table, question: Question, reply: Reply): Parts {
  if (question.together) {
    return allAtOnce(question.together, reply);
  }
  if (question.kind === "dice") {
    return realDice(question, reply);
  }
  if (question.kind === "number") {
    let chosen = "";
    return [slider(question, (value) => { chosen = value; }), button("primary", () => { reply(chosen); }, "Answer")];
  }
  const options = question.options ?? [];
  return question.secret ? hand(table, question, options, reply)
    : options.map((option) => button("wide", () => { reply(option.value); }, h("b", "", option.label), h("small", "", option.detail)));
}

export function questionPanel(table: Table, question: Question): HTMLElement {
  const reply: Reply = (value) => void table.send("answer", { question: question.id, value });
  return h("section", "question", h("h2", "", question.heading ?? question.text), controlsFor(table, question, reply),
    button("quiet", () => void table.send("back", { question: question.id }), "Go back"));
}
