// A campaign, its server and some phones, all on this machine's loopback.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { type Browser, chromium, type Page } from "playwright-core";

const program = process.env["ADJUTANT_PROGRAM"] ?? "adjutant";

export class Club {
  url = "";
  readonly faults: string[] = [];
  private readonly folder = mkdtempSync(join(tmpdir(), "adjutant-page-"));
  private readonly file = join(this.folder, "club.adjutant");
  private readonly env = { ...process.env, ADJUTANT_SEATS: join(this.folder, "seats") };
  private seats: { name: string; token: string }[] = [];
  private server: ChildProcess | undefined;
  private browser: Browser | undefined;

  /** The referee, at the command line. */
  run(command: string, ...words: string[]): string {
    return execFileSync(program, [command, this.file, ...words], { env: this.env, encoding: "utf8" });
  }

  /** On the port that it had before, if it has been served before. */
  async serve(): Promise<void> {
    const port = this.url ? new URL(this.url).port : "0";
    const server = spawn(program, ["serve", this.file, "--port", port, "--json"], { env: this.env, stdio: ["ignore", "pipe", "inherit"] });
    this.server = server;
    const [line] = await once(createInterface(server.stdout), "line") as [string];
    ({ url: this.url, seats: this.seats } = JSON.parse(line) as { url: string; seats: { name: string; token: string }[] });
  }

  async kill(): Promise<void> {
    const { server } = this;
    this.server = undefined;
    if (server?.kill("SIGKILL")) {
      await once(server, "exit");
    }
  }

  tokenOf(seat: string): string {
    return this.seats.find((each) => each.name === seat)?.token ?? "";
  }

  async phone(seat: string, colorScheme: "light" | "dark" = "light"): Promise<Page> {
    this.browser ??= await chromium.launch({ executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim() });
    const page = await this.browser.newPage({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, colorScheme });
    page.setDefaultTimeout(30_000);
    page.on("pageerror", (error) => this.faults.push(error.message));
    // Loopback counts as secure, and a phone on a club's Wi-Fi does not.
    await page.addInitScript(() => {
      for (const [owner, names] of [[Crypto, ["randomUUID", "subtle"]], [Navigator, ["serviceWorker", "clipboard", "wakeLock", "locks", "storage"]]] as const) {
        names.forEach((name) => Reflect.deleteProperty(owner.prototype, name));
      }
      Reflect.deleteProperty(window, "caches");
      Object.defineProperty(window, "isSecureContext", { value: false });
    });
    await page.goto(`${this.url}/#${this.tokenOf(seat)}`);
    return page;
  }

  async close(): Promise<void> {
    await this.browser?.close();
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}

export async function tap(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) {
    const within = page.locator(await page.locator("#sheet").isVisible() ? "#sheet" : "body:not(.sending)");
    await within.getByRole("button", { name, disabled: false }).first().tap();
  }
}

export async function shows(page: Page, text: string | RegExp): Promise<void> {
  await page.getByText(text).first().waitFor();
  // With ADJUTANT_PAGE_PICTURES, each screen that a test waits for is kept in that folder, to be looked at.
  const folder = process.env["ADJUTANT_PAGE_PICTURES"];
  if (folder) {
    await page.screenshot({ path: join(folder, `${Date.now()}-${String(text).replace(/\W+/g, "-")}.png`) });
  }
}
