// Reading a provider's answer, in which any field may be absent.
import type { JsonValue } from "@anyhook/providers";

export const textAt = (value: JsonValue | undefined, path: string) => value?.at(path)?.scalar() ?? "";
export const itemsAt = (value: JsonValue, path: string) => [...(value.at(path)?.items() ?? [])];
