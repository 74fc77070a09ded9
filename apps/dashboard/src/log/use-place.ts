import { type MouseEvent, useEffect, useRef } from "react";
import { currentPage } from "../base-path.ts";

/** The link that was last followed out of a list, and how far down the window it was. */
let left: { page: string; href: string; top: number } | undefined;

/** Coming back to a list puts the link that was followed where it was, and gives it the focus. */
export function usePlace<List extends HTMLElement>() {
  const list = useRef<List>(null);
  useEffect(() => {
    if (left?.page !== currentPage()) return;
    const { href, top } = left;
    left = undefined;
    // After the shell has moved to the top, as it does for every new page.
    requestAnimationFrame(() => {
      const link = [...(list.current?.querySelectorAll("a") ?? [])].find((each) => each.href === href);
      if (!link) return;
      link.focus({ preventScroll: true });
      scrollBy(0, link.getBoundingClientRect().top - top);
    });
  }, []);

  function remember({ currentTarget: link }: MouseEvent<HTMLAnchorElement>) {
    left = { page: currentPage(), href: link.href, top: link.getBoundingClientRect().top };
  }
  return { list, remember };
}
