import { h, show } from "./dom";
import { request } from "./link";
import type { Public } from "./types";

const picture = h("img", "");

/** The server draws it, with the code that draws the window's own. */
export async function showTelevision({ display }: Public): Promise<void> {
  const image = await (await request(matchMedia("(prefers-color-scheme: dark)").matches ? "television?dark" : "television")).blob();
  URL.revokeObjectURL(picture.src);
  picture.src = URL.createObjectURL(image);
  picture.alt = [display.headline, display.progress, ...display.lines].join(" ");
  if (!picture.isConnected) {
    document.body.className = "television";
    show("main", picture);
  }
}
