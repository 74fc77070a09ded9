import { newSample, samples } from "@anyhook/providers/samples";
import { expect } from "vitest";
import { eventIdOf, expectSignedWith, newRoute, sampleEvent, sourceFields } from "./helpers.ts";

/** One or two for each way of signing or replying. `pnpm test:long` tries the rest. */
export const TYPICAL =
  `adyen app-store-server basic braintree calendly discord dropbox-sign github gitlab hmac hubspot line linear
  mailgun meta microsoft-graph paddle qstash sendgrid shopify slack standard-webhooks stripe telegram token twilio zoom`.split(
    /\s+/,
  );

// The others would have the relay fetch a certificate from the provider's own host.
export const offline = samples.filter(({ standIn }) => Object.keys(standIn).length === 0);
export const bySource = (list) => list.map((sample) => [sample.config.source, sample]);

export function expectReply(response, { status, headers = {}, body = "" }) {
  expect({ status: response.status, body: response.text }).toEqual({ status, body });
  expect(response.headers).toMatchObject(headers);
}

export async function expectRelayed([source, sample]) {
  const route = await newRoute(sourceFields(sample));
  const genuine = sampleEvent(route, sample, "sample-0001");

  // Where nothing binds the body, the only forgery is another secret.
  const forged = sample.signs
    ? { ...genuine, body: sample.tamper(genuine.body.toString()) }
    : sampleEvent(route, newSample(source), "sample-0001");
  const refusal = await route.ingest(forged);
  expect(refusal.status).toBe(401);
  const [{ id: rejectedId }] = await route.events();
  const rejected = await route.event(rejectedId);
  expect(rejected).toMatchObject({ status: "rejected", signatureValid: false, deliveries: [] });
  expect(rejected.rejectionReason).toMatch(/\S/);
  expect(refusal.text).not.toContain(rejected.rejectionReason);

  const response = await route.ingest(genuine);
  const id = eventIdOf(response);
  const reply = sample.reply ?? { status: 200, body: JSON.stringify({ id }) };
  expectReply(response, reply);
  const event = await route.reaches(id, "success");
  expect(event).toMatchObject({ source, eventType: sample.eventType, signatureValid: true, rejectionReason: null });
  expect(JSON.stringify(event.inboundHeaders)).not.toContain(sample.config.secrets[0]);

  if (sample.identity !== "none") {
    const repeat = await route.ingest(genuine);
    expectReply(repeat, reply);
    expect(repeat.headers).toMatchObject({ "x-anyhook-event-id": id, "x-anyhook-duplicate": "true" });
  }

  const nextId = eventIdOf(await route.ingest(sampleEvent(route, sample, "sample-0003")));
  await route.reaches(nextId, "success");
  expect(route.receiver.requests.map(eventIdOf)).toEqual([id, nextId]);
  const [received] = route.receiver.requests;
  expect(received.body).toEqual(genuine.body);
  expect(received.headers["x-anyhook-verified"]).toBe("true");
  expectSignedWith(received, route.signing_secret);
}
