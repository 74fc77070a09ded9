import { type KeyboardEvent, type PointerEvent, useState } from "react";
import type { Range } from "./periods.ts";

const spanning = (a: Range, b: Range) => ({ fromMs: Math.min(a.fromMs, b.fromMs), toMs: Math.max(a.toMs, b.toMs) });

/** Selecting a run of bars by mouse, touch or keyboard. Bars are held by time, since a live chart shifts. */
export function useRangeSelection(bars: Range[], onSelect: (range: Range | undefined) => void) {
  const [cursor, setCursor] = useState<Range>();
  const [dragStart, setDragStart] = useState<Range>();
  const [keyboardStart, setKeyboardStart] = useState<Range>();
  const cursorIndex = bars.findIndex(({ fromMs }) => fromMs === cursor?.fromMs);
  const barAt = (index: number) => bars[Math.min(Math.max(index, 0), bars.length - 1)];

  function barUnder(event: PointerEvent) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    return barAt(Math.floor(((event.clientX - left) / width) * bars.length));
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const index = cursorIndex < 0 ? bars.length - 1 : cursorIndex;
    const moves: Record<string, number> = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: bars.length };
    const move = moves[event.key];
    if (move !== undefined) {
      const start = event.shiftKey ? (keyboardStart ?? barAt(index)) : undefined;
      const next = barAt(move);
      setCursor(next);
      setKeyboardStart(start);
      if (start && next) onSelect(spanning(start, next));
    } else if (event.key === "Enter" || event.key === " ") {
      onSelect(barAt(index));
    } else if (event.key === "Escape") {
      setDragStart(undefined);
      setKeyboardStart(undefined);
      onSelect(undefined);
    } else return;
    event.preventDefault();
  }

  return {
    /** The bar under the pointer or the keyboard's cursor, or -1. */
    cursorIndex,
    dragged: dragStart && cursor && spanning(dragStart, cursor),
    handlers: {
      onKeyDown,
      onFocus: () => setCursor((current) => current ?? bars.at(-1)),
      onBlur: () => setCursor(undefined),
      onPointerDown(event: PointerEvent) {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setKeyboardStart(undefined);
        setDragStart(barUnder(event));
        setCursor(barUnder(event));
      },
      onPointerMove: (event: PointerEvent) => setCursor(barUnder(event)),
      onPointerUp(event: PointerEvent) {
        const end = barUnder(event);
        if (dragStart && end) onSelect(spanning(dragStart, end));
        setDragStart(undefined);
      },
      onPointerCancel: () => setDragStart(undefined),
      onPointerLeave: () => setCursor(undefined),
    },
  };
}
