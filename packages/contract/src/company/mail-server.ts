import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { until } from "@anyhook/testkit";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";

const refusal = (responseCode: number) => Object.assign(new Error("Not now"), { responseCode });

/** A real SMTP server that asks for a password. */
export async function startMailServer() {
  const messages = [];
  const turnedAway: string[] = [];
  /** The code that each of these recipients is refused with. */
  const refusing = new Map<string, number>();
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _session, done) =>
      username === "relay" && password === "p@ss" ? done(null, { user: username }) : done(refusal(535)),
    onRcptTo({ address }, _session, done) {
      if (!refusing.has(address)) return done();
      turnedAway.push(address);
      done(refusal(refusing.get(address)));
    },
    async onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      messages.push({ ...(await PostalMime.parse(await buffer(stream))), recipients });
      done();
    },
  });
  const socket = server.listen(0, "127.0.0.1");
  await once(socket, "listening");
  const inbox = (to: string) => messages.filter(({ recipients }) => recipients.includes(to));
  return {
    url: `smtp://relay:p%40ss@127.0.0.1:${socket.address().port}`,
    refusing,
    turnedAway,
    inbox,
    /** Waits for the address's nth message, and gives it with its first link that has a path. */
    async read(to: string, nth = 1) {
      const message = await until(`message ${nth} to ${to}`, () => inbox(to)[nth - 1]);
      return { ...message, link: /https?:\/\/[^\s/]+\/\S+/.exec(message.text)?.[0] };
    },
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
