// The way to the server. It uses nothing that a browser keeps for secure pages.

export class Refused extends Error {
  constructor(message: string, readonly status: number) {
    super(message);
  }
}

const retryMilliseconds = 1000;
/** The server speaks every ten seconds. */
const longestSilence = 25_000;

export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export async function request(path: string, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(`/api/${path}`, { ...init, headers: { Authorization: `Bearer ${location.hash.slice(1)}` } });
  if (!response.ok) {
    throw new Refused((await response.json() as { error: string }).error, response.status);
  }
  return response;
}

export async function ask<T>(path: string, body?: object): Promise<T> {
  const stop = new AbortController();
  const timer = setTimeout(() => { stop.abort(); }, longestSilence);
  try {
    return await (await request(path, body ? { method: "POST", body: JSON.stringify(body), signal: stop.signal } : { signal: stop.signal })).json() as T;
  } finally {
    clearTimeout(timer);
  }
}

/** Its id makes it safe to send again for as long as no reply comes. */
export async function sendOnce<T>(path: string, body: object, id: string): Promise<T> {
  for (;;) {
    try {
      return await ask<T>(path, { ...body, id });
    } catch (error) {
      if (error instanceof Refused && error.status !== 429) {
        throw error;
      }
      await pause(retryMilliseconds);
    }
  }
}

/** Calls `changed` whenever there may be something new, and `lost` whenever it is out of touch. */
export async function listen(changed: () => void, lost: (error: unknown) => void): Promise<never> {
  let stop = new AbortController();
  // A phone that locks drops the stream without a word.
  const startAfresh = (): void => {
    if (!document.hidden) {
      stop.abort();
    }
  };
  document.addEventListener("visibilitychange", startAfresh);
  addEventListener("pageshow", (event) => { if (event.persisted) { startAfresh(); } });
  for (;;) {
    stop = new AbortController();
    let silence = setTimeout(startAfresh, longestSilence);
    try {
      const reader = (await request("events", { signal: stop.signal })).body?.getReader();
      changed();
      for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
        clearTimeout(silence);
        silence = setTimeout(startAfresh, longestSilence);
        if (new TextDecoder().decode(chunk.value).replace(/^:.*$/gm, "").trim() !== "") {
          changed();
        }
      }
      lost(undefined);
    } catch (error) {
      if (!stop.signal.aborted) {
        lost(error);
      }
    }
    clearTimeout(silence);
    await pause(stop.signal.aborted ? 0 : retryMilliseconds);
  }
}
