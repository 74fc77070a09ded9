import { useState } from "react";

/** Unlike `randomUUID`, this works on a page that is served over plain HTTP. */
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Gives a request the same key until `forget`, so that a second click, or a try after a lost answer, acts once. */
export function useIdempotency() {
  const [keys] = useState(() => new Map<string, string>());
  return {
    once<Request extends object>(request: Request) {
      const text = JSON.stringify(request);
      const key = keys.get(text) ?? newKey();
      keys.set(text, key);
      return { ...request, headers: { "Idempotency-Key": key } };
    },
    forget: () => keys.clear(),
  };
}
