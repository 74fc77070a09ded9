import { randomBytes, randomUUID } from "node:crypto";
import { Keyring } from "@anyhook/core";
import { expect, test } from "vitest";
import { isLiveResetToken, issueResetToken, userIdIn } from "./reset-token.ts";

const keyring = new Keyring([randomBytes(32)]);
const login = { userId: randomUUID(), passwordHash: "scrypt:one" };
const token = issueResetToken(keyring, login, 5000);

test("a reset token works until its time is up or the password changes, and for one person", () => {
  expect(userIdIn(token)).toBe(login.userId);
  expect(isLiveResetToken(keyring, token, login, 4999)).toBe(true);
  expect(isLiveResetToken(keyring, token, login, 5000)).toBe(false);
  expect(isLiveResetToken(keyring, token, { ...login, passwordHash: "scrypt:two" }, 0)).toBe(false);
  expect(isLiveResetToken(keyring, token, { ...login, userId: randomUUID() }, 0)).toBe(false);
  expect(isLiveResetToken(new Keyring([randomBytes(32)]), token, login, 0)).toBe(false);
});

test("no character of it can be changed or left out", () => {
  for (const [index, character] of [...token].entries()) {
    for (const other of ["", character === "9" ? "8" : "9"]) {
      expect(isLiveResetToken(keyring, token.slice(0, index) + other + token.slice(index + 1), login, 0)).toBe(false);
    }
  }
});
