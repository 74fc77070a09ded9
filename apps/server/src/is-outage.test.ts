import { DatabaseError } from "@anyhook/db";
import { expect, test } from "vitest";
import { isOutage } from "./is-outage.ts";

test.each([
  ["ECONNRESET", "Client network socket disconnected before secure TLS connection was established"],
  ["ENOTFOUND", "getaddrinfo ENOTFOUND certificates.db.internal"],
  ["ENOENT", "connect ENOENT /run/postgresql/.s.PGSQL.5432"],
  ["", "There was an error establishing an SSL connection"],
  ["", "Connection terminated unexpectedly"],
  ["57P03", "the database system is starting up"],
  ["53300", "sorry, too many clients already"],
  ["XX000", "Couldn't connect to compute node"],
  ["XX000", "Too many connections to this endpoint. Please try again later."],
])("%s %s is waited out", (code, message) => expect(isOutage(new DatabaseError(message, code))).toBe(true));

test.each([
  ["XX000", "password authentication failed for user 'relay'"],
  ["XX000", "connection is insecure (try using `sslmode=require`)"],
  ["08P01", "SASL authentication failed"],
  ["3D000", 'database "mistyped" does not exist'],
  ["P0001", "raised by a migration"],
  ["", "The server does not support SSL connections"],
  ["CERT_HAS_EXPIRED", "certificate has expired"],
  ["ENOENT", "ENOENT: no such file or directory, open 'ca.pem'"],
])("%s %s stops the start", (code, message) => expect(isOutage(new DatabaseError(message, code))).toBe(false));
