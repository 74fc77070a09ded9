// A new place of each kind for events to go to, on a real server. `read` gives all that has arrived there, oldest first.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { connect as connectSocket, createServer } from "node:net";
import { AWS_KEY } from "@anyhook/testkit";
import { CreateBucketCommand, GetObjectCommand, ListObjectsV2Command, S3Client } from "@aws-sdk/client-s3";
import { CreateQueueCommand, DeleteMessageBatchCommand, ReceiveMessageCommand, SQSClient } from "@aws-sdk/client-sqs";
import { connect } from "amqplib";
import { newReceiver } from "../helpers.ts";

export const AWS_AUTH = { type: "aws", ...AWS_KEY };
const credentials = { accessKeyId: AWS_KEY.access_key_id, secretAccessKey: AWS_KEY.secret_access_key };
const clientOptions = ({ url }) => ({ endpoint: url, region: AWS_KEY.region, credentials, forcePathStyle: true });
const inLowerCase = (entries) => Object.fromEntries(entries.map(([name, value]) => [name.toLowerCase(), value]));

/** Stands between the relay and a server. It passes bytes on while `open`, hangs up while `down`, and is silent while `hung`. */
export async function startGate(serverPort: number) {
  const sockets = new Set();
  let state = "open";
  const server = createServer((socket) => {
    gate.connections += 1;
    sockets.add(socket.on("error", () => {}));
    if (state === "down") socket.destroy();
    if (state !== "open") return;
    const onward = connectSocket(serverPort, "127.0.0.1").on("error", () => socket.destroy());
    socket
      .on("close", () => onward.destroy())
      .pipe(onward)
      .pipe(socket);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const gate = {
    port: server.address().port,
    connections: 0,
    turn(next: "open" | "down" | "hung") {
      state = next;
      for (const socket of sockets) socket.destroy();
    },
    close() {
      server.close();
      gate.turn("down");
    },
  };
  return gate;
}

export async function newHandler() {
  const { port, requests } = await newReceiver();
  const auth = { type: "basic", username: "ada", password: "hunter2 of a handler" };
  return { port, fieldsAt: (at = port) => ({ url: `http://127.0.0.1:${at}/`, auth }), read: async () => requests };
}

export async function newQueue(moto, Attributes = { FifoQueue: "true" }) {
  const client = new SQSClient(clientOptions(moto));
  const QueueName = randomUUID() + (Attributes.FifoQueue ? ".fifo" : "");
  const { QueueUrl } = await client.send(new CreateQueueCommand({ QueueName, Attributes }));
  const arrived = [];
  async function read() {
    const everything = {
      MaxNumberOfMessages: 10,
      MessageAttributeNames: ["All"],
      MessageSystemAttributeNames: ["All"],
    };
    const { Messages = [] } = await client.send(new ReceiveMessageCommand({ QueueUrl, ...everything }));
    if (Messages.length === 0) return arrived;
    for (const { Body, MessageAttributes, Attributes } of Messages) {
      const headers = inLowerCase(
        Object.entries(MessageAttributes).map(([name, { StringValue }]) => [name, StringValue]),
      );
      arrived.push({ headers, body: Buffer.from(Body, headers["x-anyhook-body-encoding"]), ...Attributes });
    }
    const Entries = Messages.map(({ ReceiptHandle }, index) => ({ Id: `${index}`, ReceiptHandle }));
    await client.send(new DeleteMessageBatchCommand({ QueueUrl, Entries }));
    return read();
  }
  const fieldsAt = (at = moto.port) => ({
    kind: "sqs",
    url: `http://127.0.0.1:${at}${new URL(QueueUrl).pathname}`,
    auth: AWS_AUTH,
  });
  return { port: moto.port, fieldsAt, read };
}

export async function newBucket(minio) {
  const client = new S3Client(clientOptions(minio));
  const Bucket = randomUUID();
  await client.send(new CreateBucketCommand({ Bucket }));
  async function read() {
    const { Contents = [] } = await client.send(new ListObjectsV2Command({ Bucket }));
    const objects = Contents.sort((a, b) => a.LastModified - b.LastModified).map(async ({ Key }) => {
      const { Body, Metadata, ContentType } = await client.send(new GetObjectCommand({ Bucket, Key }));
      return {
        Key,
        body: Buffer.from(await Body.transformToByteArray()),
        headers: { ...Metadata, "content-type": ContentType },
      };
    });
    return Promise.all(objects);
  }
  const fieldsAt = (at = minio.port) => ({
    kind: "s3",
    url: `http://127.0.0.1:${at}/${Bucket}/büro (a+b) 5%`,
    auth: AWS_AUTH,
  });
  return { port: minio.port, fieldsAt, read };
}

export async function newExchange(broker, queueArguments = {}) {
  async function withChannel(use) {
    const connection = await connect(broker.urlAt(), { noDelay: true });
    return use(await connection.createChannel()).finally(() => connection.close());
  }
  const name = randomUUID();
  await withChannel(async (channel) => {
    await channel.assertExchange(name, "topic");
    await channel.assertQueue(name, { arguments: queueArguments });
    await channel.bindQueue(name, name, "events.*");
  });
  const arrived = [];
  const read = () =>
    withChannel(async (channel) => {
      for (let next = await channel.get(name, { noAck: true }); next; next = await channel.get(name, { noAck: true })) {
        const { headers, contentType, ...properties } = next.properties;
        arrived.push({
          ...properties,
          body: next.content,
          headers: { ...inLowerCase(Object.entries(headers)), "content-type": contentType },
        });
      }
      return arrived;
    });
  const fieldsAt = (at = broker.port) => ({
    kind: "amqp",
    url: broker.urlAt(at),
    exchange: name,
    routing_key: "events.shop",
  });
  return { port: broker.port, fieldsAt, read };
}
