import { readFile } from "node:fs/promises";
import { getMimeType } from "hono/utils/mime";

export async function dashboardAsset(path: string): Promise<Response | null> {
  // Inside `dist`, where this code runs from.
  const content = await readFile(new URL(`./dashboard${path}`, import.meta.url)).catch(() => null);
  return content && new Response(content, { headers: { "content-type": getMimeType(path) ?? "" } });
}
