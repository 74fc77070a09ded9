const script = new URL(import.meta.url);

/** The path of the relay's public URL, such as `/hooks`, or empty. The relay loads this script from under it. */
export const BASE_PATH = script.pathname.replace(/\/assets\/[^/]*$/, "");

export const RELAY_URL = script.origin + BASE_PATH;

/** This page's path and query, as a link within the dashboard spells them. */
export const currentPage = () => location.pathname.slice(BASE_PATH.length) + location.search;

/** Someone who reaches the relay directly, past its proxy, has left the base path out of the address. */
export function moveUnderBasePath(): void {
  const { pathname, search, hash } = location;
  if (!`${pathname}/`.startsWith(`${BASE_PATH}/`)) history.replaceState(null, "", BASE_PATH + pathname + search + hash);
}
