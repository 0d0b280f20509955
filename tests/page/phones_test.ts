import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { Club, shows, tap } from "./club";

function evening(name: string, sample: string, play: (club: Club) => Promise<void>): void {
  void test(name, async () => {
    const club = new Club();
    try {
      club.run("new", "--sample", sample, "--seed", "5");
      await play(club);
      assert.deepEqual(club.faults, []);
    } finally {
      await club.close();
    }
  });
}

interface Waiting { pending: { question: { side: string; id: string } } | null }

/** Each player takes the first thing that he is offered, until the action is over. Returns the cards played. */
async function answerAll(club: Club, phones: Record<string, Page>): Promise<number> {
  const waiting = (): Waiting["pending"] => (JSON.parse(club.run("show", "--json")) as Waiting).pending;
  let cards = 0;
  for (let pending = waiting(); pending; pending = waiting()) {
    const page = phones[pending.question.side];
    assert.ok(page);
    const question = page.locator("body:not(.sending) .question");
    await question.waitFor();
    if (await question.locator(".hand").count() > 0) {
      cards += await question.locator(".card").count() > 0 ? 1 : 0;
      await question.locator(".hand button").first().tap();
      await shows(page, /^(Play|Choose) /);
    }
    await Promise.all([page.waitForResponse("**/api/answer"), question.locator(".primary, .wide:not(.tick):not(.hand *)").first().tap()]);
  }
  return cards;
}

async function confirm(page: Page, action: string): Promise<void> {
  await Promise.all([page.waitForResponse("**/api/do"), page.locator("#sheet .primary").getByText(action).tap()]);
  await page.locator("#sheet").waitFor({ state: "hidden" });
}

evening("two players fight an Edgehill bound, with a duel, through a reload and a restart", "edgehill", async (club) => {
  const hostile = "<img src=x onerror=alert(1)>";
  club.run("do", "set", "unit=p9", "field=name", `value=${hostile}`);
  club.run("do", "begin");
  await club.serve();
  const [king, essex, television] = [await club.phone("Royalist"), await club.phone("Parliament", "dark"), await club.phone("Public")];
  const phones = { Royalist: king, Parliament: essex };
  club.run("do", "draw", "--cards", "royalist-fire");
  await shows(king, "Your turn");
  await tap(king, "Dutton's Foot");
  await shows(king, "The unit fired at");
  await tap(king, hostile);
  await shows(king, "The distance measured");
  await tap(king, /^4$/);
  await shows(king, "on average");
  await confirm(king, "Fire");
  await shows(king, "Waiting for Parliament");
  await essex.reload();
  await shows(essex, "What will Thomas Ballard");
  await answerAll(club, phones);
  await shows(essex, `from ${hostile}.`);
  assert.equal(await essex.locator("main img").count(), 0);
  await television.getByAltText("Dutton's Foot fires at").waitFor();

  club.run("do", "draw", "--cards", "royalist-move");
  await shows(king, "Royalist Move");
  await tap(king, "Gerard's Foot", "Melee instead", "Robartes's Foot");
  await confirm(king, "Melee");
  await shows(essex, "what will Robartes's Foot do?");
  await tap(essex, "Countercharge");
  await club.kill();
  await shows(essex, "Out of touch");
  await club.serve();
  await king.locator("#status").waitFor({ state: "hidden" });
  assert.ok(await answerAll(club, phones) > 1);
  assert.match(club.run("log"), /Robartes's Foot countercharges[^]*plays/);
  await tap(king, "Log");
  await shows(king, "Gerard's Foot plays");
  await tap(essex, "Rules");
  await shows(essex, "The King has come down");

  club.run("do", "set", "field=dice", "value=players");
  club.run("do", "draw", "--cards", "parliament-fire");
  await tap(essex, "Units");
  await shows(essex, "Parliament Fire");
  await tap(essex, "Wharton's Foot", "Dyve's Foot", /^9$/);
  await confirm(essex, "Fire");
  await shows(essex, "How many hit?");
  await tap(essex, /^0$/);
  await shows(king, "Wharton's Foot fires at Dyve's Foot");
  for (let card = 0; card < 10; ++card) {
    club.run("do", "draw", "--auto");
  }
  await shows(king, "Bound 2");
});

evening("both sides of a melee on the board choose their deployments at once", "rome-carthage", async (club) => {
  club.run("do", "deploy", "unit=ca7", "to=k6");
  club.run("do", "begin");
  club.run("do", "next", "side=Rome");
  club.run("do", "next");
  club.run("do", "next");
  await club.serve();
  const [rome, carthage] = [await club.phone("Rome"), await club.phone("Carthage", "dark")];
  await shows(rome, "Rome Move");
  await tap(rome, /^k4$/);
  await rome.locator("#sheet .reach").first().waitFor();
  await shows(rome, "Cancel");
  await tap(rome, /^k6$/);
  await confirm(rome, "Move");
  club.run("do", "next");
  await shows(rome, "Rome Melee");
  await tap(rome, /^k6$/, /^k6$/);
  await confirm(rome, "Melee");
  await shows(rome, "which deployment");
  await shows(carthage, "which deployment");
  await carthage.locator(".hand button").first().tap();
  await tap(carthage, /^Choose /);
  await shows(carthage, "Waiting for Rome");
  assert.doesNotMatch(club.run("log", "--as", "Rome"), /shows/);
  await answerAll(club, { Rome: rome, Carthage: carthage });
  await shows(carthage, "attacks");
  assert.match(club.run("log"), /Carthage shows/);
});

evening("in a game from a rule file, a card is played from a hand that the enemy never sees", "two-bridges", async (club) => {
  club.run("do", "begin", "--auto");
  club.run("do", "next");
  const { battles: [battle] } = JSON.parse(club.run("show", "--json")) as { battles: { card: string; sides: { name: string }[] }[] };
  const [first = "", second = ""] = (battle?.sides ?? []).map((side) => side.name)
    .sort((one, other) => Number(battle?.card.startsWith(other)) - Number(battle?.card.startsWith(one)));
  await club.serve();
  const [player, enemy] = [await club.phone(first, "dark"), await club.phone(second)];
  await shows(player, "Your turn");
  await player.locator(".unit.ready").first().tap();
  // It is not shaken, so it is not offered a rally.
  await confirm(player, "Fortune");
  await shows(enemy, `Waiting for ${first}`);
  assert.equal(await enemy.locator(".card").count(), 0);
  assert.equal(await answerAll(club, { [first]: player }), 1);
  await tap(enemy, "Log");
  await shows(enemy, "Fortune card:");
});

evening("a squad is offered only enemies to shoot at, and only what it may still do", "squads", async (club) => {
  club.run("do", "begin", "--auto");
  club.run("do", "next", "--auto");
  const { battles: [battle] } = JSON.parse(club.run("show", "--json")) as { battles: { card: string }[] };
  const [side, friend, enemy] = battle?.card.startsWith("Wardens") ? ["Wardens", "Garrison", "Pack Lord"] : ["Outcasts", "Stalkers", "Garrison"];
  await club.serve();
  const player = await club.phone(side);
  await shows(player, "Your turn");
  await player.locator(".unit.ready").first().tap();
  await confirm(player, "Move");
  assert.equal(await player.getByRole("button", { name: /^(Move|Allocate)$/ }).count(), 0);
  await player.locator("body:not(.sending) .unit.ready").tap();
  await shows(player, "At whom");
  assert.equal(await player.locator("#sheet").getByText(new RegExp(`${friend}|Move instead`)).count(), 0);
  await tap(player, "Charge instead", enemy);
  await confirm(player, "Charge");
  await shows(player, "Nothing for you to do");
});

evening("a player reads his packet and gives a turn's orders on his map", "england-1643", async (club) => {
  await club.serve();
  const essex = await club.phone("Essex");
  await shows(essex, "Give your orders");
  assert.equal(await essex.getByRole("button", { name: "Allocate" }).count(), 0);
  const { places, roads } = JSON.parse(club.run("show", "--json")) as { places: { name: string; points: number }[]; roads: { phases: number }[] };
  assert.equal(await essex.getByRole("button", { name: "London", exact: true }).locator(".points").textContent(), String(places.find(({ name }) => name === "London")?.points));
  assert.deepEqual(await essex.locator(".phases").allTextContents(), roads.map(({ phases }) => String(phases)));
  await tap(essex, "No orders");
  await shows(essex, "to go?");
  await tap(essex, /^Oxford$/, "Stance", "Evade");
  await shows(essex, "Put an order");
  await confirm(essex, "Order");
  await shows(essex, /Ordered to Oxford/);
  await shows(essex, "Your orders are in");
  assert.match(club.run("orders"), /to Oxford.*evade/);
  await tap(essex, "Packet");
  await shows(essex, "YOUR ORDERS");
  club.run("seats", "--replace", "Essex");
  await shows(essex, "the referee has replaced it");
  assert.equal(await essex.locator("main").innerText(), "");
});

evening("levels are chosen on the phones, and what is too large is refused", "brown-farm", async (club) => {
  await club.serve();
  const union = await club.phone("Union");
  await tap(union, "Levels");
  await confirm(union, "Levels");
  await tap(union, "+");
  await shows(union, "Your answer is wanted");
  await answerAll(club, { Union: union });
  assert.match(club.run("log"), /Union has chosen its levels/);

  const refused = await fetch(`${club.url}/api/do`, { method: "POST", body: "x".repeat(70_000), headers: { Authorization: `Bearer ${club.tokenOf("Union")}` } });
  assert.equal(refused.status, 413);
  assert.match(refused.headers.get("Content-Security-Policy") ?? "", /default-src 'none'/);
});
