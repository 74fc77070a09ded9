import type { Message } from "./message.ts";
import type { Answer } from "./provider.ts";
import type { Reply } from "./types.ts";

const MAX_CHALLENGE_CHARS = 2048;

export function emptyReply(status = 200): Reply {
  return { status };
}

/** `nosniff` keeps a browser from running an echoed challenge as a page. */
export function typedReply(contentType: string, body: string): Reply {
  return { status: 200, headers: { "content-type": contentType, "x-content-type-options": "nosniff" }, body };
}

export function jsonReply(value: object): Reply {
  return typedReply("application/json", JSON.stringify(value));
}

export function answer(reply: Reply = emptyReply()): Extract<Answer, { kind: "reply" }> {
  return { kind: "reply", reply };
}

export function isChallenge(text: string | null | undefined): text is string {
  return !!text && text.length <= MAX_CHALLENGE_CHARS;
}

export function echo(challenge: string | null | undefined): Answer {
  return isChallenge(challenge) ? answer(typedReply("text/plain", challenge)) : undefined;
}

/** An offered key comes from anyone, and goes back in a header or before the owner's eyes. */
export function isOfferedSecret(text: string | undefined): text is string {
  return isChallenge(text) && /^[!-~]+$/.test(text);
}

/** Several providers test a URL by sending a batch with no events. */
export function answerEmptyBatch(message: Message): Answer {
  return message.json("events")?.length === 0 ? answer() : undefined;
}
