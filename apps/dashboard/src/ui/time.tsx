import { useEffect, useState } from "react";
import { formatFromNow, TIME_FORMATS } from "./format.ts";

export function Time({ at, format = "dayAndSecond" }: { at: string; format?: keyof typeof TIME_FORMATS }) {
  return (
    <time dateTime={at} title={at}>
      {TIME_FORMATS[format].format(new Date(at))}
    </time>
  );
}

export function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return now;
}

/** "in 4 minutes", counting down. */
export function Countdown({ to }: { to: string }) {
  const leftMs = Date.parse(to) - useNow();
  return (
    <time dateTime={to} title={TIME_FORMATS.exact.format(new Date(to))}>
      {leftMs > 500 ? formatFromNow(leftMs) : "now"}
    </time>
  );
}

/** "4 minutes ago", counting up. */
export function Ago({ at }: { at: string }) {
  const agoMs = useNow() - Date.parse(at);
  return (
    <time dateTime={at} title={TIME_FORMATS.exact.format(new Date(at))}>
      {agoMs > 500 ? formatFromNow(-agoMs) : "just now"}
    </time>
  );
}
