import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { useEffect, useState } from "react";

/** State that starts afresh whenever `subject` changes. */
export function useStateFor<Value>(subject: unknown, initial: Value) {
  const key = JSON.stringify(subject);
  const [held, setHeld] = useState({ key, value: initial });
  if (held.key !== key) setHeld({ key, value: initial });
  return [held.key === key ? held.value : initial, (value: Value) => setHeld({ key, value })] as const;
}

/** A call that opens bodies works for about a second and gives a cursor. This follows it for as long as `wanted`. */
export function useSweep(query: UseInfiniteQueryResult, wanted: boolean): boolean {
  const { data, hasNextPage, isFetching, isPlaceholderData, error, fetchNextPage } = query;
  const goesOn = wanted && hasNextPage && !isPlaceholderData && !error;
  useEffect(() => {
    if (goesOn && data && !isFetching) void fetchNextPage({ cancelRefetch: false });
  }, [goesOn, data, isFetching, fetchNextPage]);
  return goesOn;
}

/** A cursor is an event's id, which begins with the time of its arrival. */
export const timeOfCursor = (cursor: string) => Number.parseInt(cursor.replace("-", "").slice(0, 12), 16);

/** A search costs the relay too much to repeat unasked, even after a change. */
export const NOT_REPEATED = { staleTime: "static", refetchInterval: false } as const;
